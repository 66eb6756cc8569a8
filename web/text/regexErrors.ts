// Why a regex does not compile.

import { type Phrases, translatePhrase } from "./phrases.ts";
import type { Translate } from "./translate.ts";

const PHRASES: Phrases = [
  ["a `{}` is never closed", "有一个 {} 没有闭合"],
  ["a `{}` closes no group", "有一个 {} 没有对应的左括号"],
  ["a range in `{}` must run from one character up to another", "{} 中的范围必须从较小的字符到较大的字符"],
  [
    "`{}` has nothing to repeat; `{}` is the character",
    "{} 前面没有可以重复的内容；要匹配这个字符本身，请写 {}",
  ],
  ["`{}` is followed by no known flag or kind of group", "{} 后面不是已知的标志或分组类型"],
  ["two groups are named `{}`", "有两个捕获组都叫 {}"],
  ["no group has that name", "没有叫这个名字的捕获组"],
  [
    "a group's name is an ASCII letter, then letters or digits, then `{}`",
    "捕获组的名字以英文字母开头，后面是字母或数字，最后是 {}",
  ],
  ["a lookbehind must have a greatest length", "后行断言必须有确定的最大长度"],
  [
    "`{}` opens no count such as `{}`, `{}` or `{}`; `{}` is the character",
    "{} 后面不是 {}、{} 或 {} 这样的次数；要匹配这个字符本身，请写 {}",
  ],
  ["a count's minimum is above its maximum", "重复次数的下限大于上限"],
  ["the count {} is too large", "重复次数 {} 太大"],
  ["the pattern ends in a lone backslash", "末尾多了一个单独的反斜杠"],
  ["`{}` has no meaning here", "{} 在这里没有含义"],
  ["`{}` is not followed by a character's code", "{} 后面缺少字符的编码"],
  ["`{}` needs a name, as in `{}`", "{} 后面需要一个名字，例如 {}"],
  ["`{}` needs a name", "{} 后面需要一个名字"],
];

export function describeRegexError(t: Translate, description: string): string {
  return translatePhrase(t, PHRASES, description);
}
