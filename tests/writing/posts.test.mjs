// The posts are put together from the word count, so each must give that program's output on Hadoop.

import { deepEqual, equal, ok } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { edited, page } from "./load.mjs";
import { RECORDED, run, WORD_COUNT } from "./run.mjs";

const { cleanUpPost } = page;
const cleaned = (post, before, after = "") => edited(post + after, cleanUpPost(post, before, after).changes);

const IMPORTS = WORD_COUNT.match(/^import .*\n/gm).join("");
const [MAPPER, REDUCER, MAIN] = WORD_COUNT.match(/^ {4}public static [\s\S]*?^ {4}\}/gm).map((member) =>
  member.replace(/^ {4}/gm, "").replace("static class", "class"),
);
const DRIVER = `public class WordCount {\n${MAIN}\n}`;
const file = (code) => `package blog;\n\n${IMPORTS}\n${code}`;
const numbers = (code) => code.split("\n").map((_, at) => at + 1);
const numbered = (code, mark = "", gap = "\n") =>
  code
    .split("\n")
    .map((line, at) => `${String(at + 1).padStart(2)}${mark} ${line}`)
    .join(gap);
const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

const POSTS = {
  "Markdown, with a pom, commands and other languages": `# Counting words

It's the "hello world" of Hadoop. We'll write a class or two {a mapper, and a reducer.
The class WordMapper is the first, and one quote " is never closed. Mine is in C:\\users\\me\\u000a.
class Foo { like this } is how each one looks, and /* starts a comment.

${fenced("xml", "<dependency>\n  <artifactId>hadoop-client</artifactId> <!-- it's needed -->\n</dependency>")}

## The mapper class
${fenced("java", file(MAPPER))}
Here is the public class
${fenced("", file(REDUCER))}
> Note: import the classes below; then run it.
${fenced("Java", file(DRIVER))}
${fenced("bash", "$ hadoop fs -cat /out/*\nfor f in *.txt; do echo $f; done")}
${fenced("scala", "import org.apache.spark.SparkConf\nclass WordMapper {\n  def run() = 1\n}")}
import sys
{
  "the": 3
}
`,
  "Chinese, with data, fragments and a site's buttons": `一、准备数据

the cat sees the dog
1\t13700000000\thttp://example.com/a
001,5000,2020-01-01

先看类的声明：

public class WordMapper extends Mapper<LongWritable, Text, Text, IntWritable>

其中最重要的是这个方法；

@Override
protected void map(LongWritable key, Text value,
        Context context) {
    /* 省略 */
}

job.setNumReduceTasks(2)

整体代码如下：
java复制代码${file(MAPPER)}复制代码
\u3000\u3000SumReducer类（注意“泛型”）
${file(REDUCER)}
${numbers(file(REDUCER)).join("\n")}
3、Driver.class
${file(DRIVER)}${numbers(file(DRIVER)).join("")}
版权声明：转载请注明出处。`,
  "no-break spaces, and imports that are shown once":
    `The imports:\n${IMPORTS}\nThe mapper:\n${MAPPER}\nThe reducer:\n${REDUCER}\nThe driver:\n\u200b${DRIVER}\n`.replaceAll(
      " ",
      "\u00a0",
    ),
  "a number before each line": [MAPPER, REDUCER, DRIVER]
    .map((code) => `代码：\n${numbered(file(code))}\n`)
    .join(""),
  "numbers with dots, or with blank lines between them": `1. 代码
${numbered(file(MAPPER), ".")}
2. 代码
${numbered(file(REDUCER), "", "\n\n")}
3. 代码
${numbered(file(DRIVER), ":")}`,
  "labels on the code's own line": `代码如下：${IMPORTS}
一、Mapper类：${MAPPER}
The reducer class: ${REDUCER}
最后是驱动类 ${DRIVER}`,
  "sentences that end with a semicolon": `步骤如下;\n${WORD_COUNT}\n2、打成jar包(可选);\nThen run it as usual;`,
  "two examples, each with its own class of one name": `Example 1
${IMPORTS}
public class First { public static void main(String[] args) { new Helper().go(); } }
class Helper { void go() { new SumReducer().old(); } }
class SumReducer { void old() {} }
Example 2
${[MAPPER, REDUCER, DRIVER].join("\n")}`,
  "classes that are shown twice, or shortened": `A first try, which is wrong:
${file(REDUCER.replace("sum += count.get()", "sum = count.get()"))}
The shape of a mapper:
public class Shape extends Mapper<A, B, C, D> {
    ...
}
${[MAPPER, REDUCER, DRIVER].map(file).join("\nNext:\n")}
Remember:
public class WordMapper { }`,
};

for (const [name, post] of Object.entries(POSTS)) {
  test(`a post runs: ${name}`, (t) => {
    const text = cleaned(post);
    equal(run(t, text).output, RECORDED["word-count"]);
    equal(cleanUpPost(text), undefined);
    const { changes, hadLineNumbers } = cleanUpPost(post);
    ok(hadLineNumbers || changes.every(({ to }) => to === undefined), "nothing is deleted");
  });
}

test("what was done is told", () => {
  const { repeated, shortened } = cleanUpPost(POSTS["classes that are shown twice, or shortened"]);
  deepEqual({ repeated, shortened }, { repeated: ["SumReducer", "WordMapper"], shortened: ["Shape"] });
  equal(cleanUpPost("Two:\npackage a;\nclass A {}\npackage b;\nclass A {}").repeated.length, 0);
});

test("a driver goes only with a version that a later example replaces", () => {
  const outdated = (...classes) => cleanUpPost(["Text", ...classes].join("\n")).outdated;
  const driver = (name, uses) => `class ${name} { public static void main(String[] a) { new ${uses}(); } }`;
  const [first, second] = ["class M { int a; }", "class M { int b; }"];
  deepEqual(outdated(driver("A", "M"), first, second, driver("B", "M")), ["A"]);
  deepEqual(outdated(first, driver("A", "M"), driver("B", "M"), second), ["A"]);
  deepEqual(outdated(driver("A", "M"), first, second), []);
  deepEqual(outdated(driver("A", "M"), first, first, driver("B", "M")), []);
  deepEqual(outdated(driver("A", "Object"), first, second, driver("B", "M")), []);
  deepEqual(outdated(first, second, driver("A", "M"), driver("B", "M")), []);
});

test("a sentence that quotes code stays a comment", () => {
  for (const sentence of [
    "不要写成：import org.w3c.dom.Text;",
    "注意：import java.util.List; 不能少",
    "格式：public class X extends Mapper<A, B, C, D> { }",
    "格式：public class X extends Mapper<A, B, C, D>",
  ])
    equal(cleaned(`${sentence}\n代码\nclass A {\n}`), `// ${sentence}\n// 代码\nclass A {\n}`);
});

test("a comment has no escape that javac would refuse, and ends before the text after the paste", () => {
  equal(
    cleaned("C:\\users \\\\unc\nclass A {}\nEnd", "", "class B {}"),
    "// C:\\\\users \\\\unc\nclass A {}\n// End\nclass B {}",
  );
});

test("valid Java is left alone", () => {
  const root = new URL("../../crate/java/", import.meta.url);
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(".java"));
  ok(paths.length > 900);
  for (const path of paths) equal(cleanUpPost(readFileSync(new URL(path, root), "utf8")), undefined, path);
});

test("a fragment, and anything that is pasted into a class or a comment, is left alone", () => {
  for (const fragment of [MAIN, `${MAPPER}\n${MAIN}`, "Only prose,\nin two lines."])
    equal(cleanUpPost(fragment), undefined);
  for (const before of ["class A { void run() {\n", "class A { char c = '}';\n", "/* ", "// "])
    equal(cleanUpPost(`Prose\n${MAPPER}`, before), undefined, before);
  ok(cleanUpPost(`Prose\n${MAPPER}`, "class A { char c = '{'; } // done\n"));
});

test("code with any one character missing or doubled is left alone", () => {
  const code = `${file(MAPPER)}\n${WORD_COUNT}`;
  for (let at = 0; at < code.length; at++) {
    for (const typo of [code.slice(0, at) + code.slice(at + 1), code.slice(0, at + 1) + code.slice(at)])
      equal(cleanUpPost(typo), undefined, typo.slice(Math.max(0, at - 30), at + 30));
  }
});

test("in a post, code with a typo stays code", () => {
  for (const [right, typo] of [
    ["public class", "pubilc class"],
    ["public class", "public clas"],
    ["public class", "publicclass"],
    ["public class", "Public Class"],
    ["<LongWritable, ", "<LongWritable，"],
    ["Mapper<LongWritable", "Mapper&lt;LongWritable"],
    [" extends Mapper", " : Mapper"],
    ["IntWritable> {", "IntWritable>; {"],
    ["IOException;", "IOException"],
    ["IOException;", "IOException；"],
    ["import java.io", "improt java.io"],
    ["IntWritable> {", "IntWritable>"],
    ["hasMoreTokens()) {", "hasMoreTokens())"],
    ["        }\n", "\n"],
    ["// Called once", "调用一次"],
  ]) {
    const code = file(MAPPER).replace(right, typo);
    const post = (mark) => `${mark}第一步\n${code}\n\n${mark}第二步\n${file(REDUCER)}`;
    equal(cleaned(post("")), post("// "), typo);
    const bare = (mark) => `${REDUCER}\n${mark}第二步\n${MAPPER.replace(right, typo)}\n`;
    equal(cleaned(bare("")), bare("// "), typo);
  }
  equal(cleaned("class A {}\n代码：pubilc class B {\n}"), "class A {}\n// 代码：\npubilc class B {\n}");
});
