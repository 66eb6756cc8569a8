import sys

menu = {}
with open("menu.csv", encoding="utf-8") as lines:
    for line in lines:
        dish, name, price = line.strip().split(",")
        menu[dish] = (name, int(price))

for line in sys.stdin:
    order, dish, quantity = line.strip().split(",")
    name, price = menu.get(dish, ("unknown", 0))
    print(order, name, price * int(quantity), sep="\t")
