import { code, type Translate } from "../text/translate.ts";
import { size } from "../text/units.ts";
import type { OpenProblem } from "./error.ts";
import { PROGRAM_FIELDS } from "./program.ts";
import { STREAMING_FIELDS } from "./streaming.ts";
import { EXERCISE_FILE, JOB_FILE, OTHER_JOB_FILES } from "./workspace.ts";

/** Why a link, zip, URL or element could not be opened. */
export function explainOpenProblem(t: Translate, problem: OpenProblem): string {
  switch (problem.code) {
    case "linkDamaged":
      return t(
        "The link is cut short or damaged. Ask for it again, and copy all of it.",
        "链接不完整或已损坏。请重新获取，并完整复制。",
      );
    case "linkTooNew":
      return t(
        `The link is of version ${problem.version}, from a newer Shufflescope than this one. Reload the page while online.`,
        `这是第 ${problem.version} 版的链接，来自更新的 Shufflescope。请联网后刷新页面。`,
      );
    case "tooLarge":
      return t(
        `It unpacks to more than ${size(problem.limit)}, which is the limit.`,
        `解开后超过了 ${size(problem.limit)} 的上限。`,
      );
    case "filesTooLarge":
      return t(
        `That is ${size(problem.bytes)} of input, and the limit is ${size(problem.limit)}.`,
        `输入共有 ${size(problem.bytes)}，超过了 ${size(problem.limit)} 的上限。`,
      );
    case "noSuchLesson":
      return t(`There is no lesson called ${code(problem.name)}.`, `没有名为 ${code(problem.name)} 的课程。`);
    case "fetchFailed":
      return problem.status
        ? t(
            `${code(problem.url)} answered with status ${problem.status}.`,
            `${code(problem.url)} 返回了状态码 ${problem.status}。`,
          )
        : t(
            `${code(problem.url)} could not be fetched. ` +
              "It must be a web address whose host allows other sites to read it (CORS).",
            `无法获取 ${code(problem.url)}。它必须是网址，且所在主机允许跨域读取（CORS）。`,
          );
    case "inputNotFetched": {
      const status = problem.status ? ` (${problem.status})` : "";
      return t(
        `The input ${code(problem.path)} could not be fetched${status}. ` +
          "A job at a URL must name each of its files, since a web folder cannot be listed. " +
          "A workspace zip has no such limit.",
        `无法获取输入 ${code(problem.path)}${status}。` +
          "网上的目录无法列出，所以通过网址加载的作业必须逐个写明文件；工作区 zip 没有这个限制。",
      );
    }
    case "badPath":
      return t(
        `The path ${code(problem.path)} is not inside the job's folder.`,
        `路径 ${code(problem.path)} 不在作业所在的目录之内。`,
      );
    case "strayFiles":
      return t(
        `The job reads the folder ${code(problem.folder)}, but no file is in it. ` +
          `${code(problem.path)} would have to be ${code(problem.folder + problem.path)}.`,
        `作业读取的是目录 ${code(problem.folder)}，但其中没有文件。` +
          `${code(problem.path)} 应当写成 ${code(problem.folder + problem.path)}。`,
      );
    case "zipDamaged":
      return t("The file is not a zip, or is damaged.", "这个文件不是 zip，或者已经损坏。");
    case "noJob":
      return problem.within === "zip"
        ? t(
            "The zip has neither a job.json nor any Java or Python. To use its files as input, unpack it first.",
            "这个 zip 里既没有 job.json，也没有 Java 或 Python 源文件。如果想把里面的文件用作输入，请先解压。",
          )
        : t(
            `The element has no job. Give it ${code("lesson")}, ${code("src")}, or a child with ${code("data-job")}.`,
            `这个元素没有指定作业。请设置 ${code("lesson")} 或 ${code("src")}，或添加带 ${code("data-job")} 的子元素。`,
          );
    case "badProgram":
    case "badStreaming": {
      const field = code(problem.field);
      if (problem.expected)
        return t(
          `In the job file, ${field} must be ${code(problem.expected)}.`,
          `作业文件里的 ${field} 必须是 ${code(problem.expected)}。`,
        );
      const [kind, fields] =
        problem.code === "badProgram"
          ? [t("a Java program", "Java 程序"), PROGRAM_FIELDS.map(code)]
          : [t("a streaming job", "Streaming 作业"), STREAMING_FIELDS.map(code)];
      return t(
        `The job file of ${kind} has no field ${field}. Its fields are ${fields.join(", ")}.`,
        `${kind}的作业文件里没有 ${field} 这个字段。可用的字段有 ${fields.join("、")}。`,
      );
    }
    case "streamingAndMrjob":
      return t(
        `A job file has either ${code("streaming")} or ${code("mrjob")}, but this one has both.`,
        `作业文件里只能有 ${code("streaming")} 和 ${code("mrjob")} 中的一个，但这个文件两个都有。`,
      );
    case "badRunnerChoice": {
      const [name, on, off, example] = ["cluster", "true", "false", '{"seed": 2}'].map(code);
      return t(
        `The attribute ${name} must be empty, ${on}, ${off}, or JSON such as ${example}. It is ${code(problem.value)}.`,
        `属性 ${name} 必须为空，或者是 ${on}、${off}，或 ${example} 这样的 JSON，不能是 ${code(problem.value)}。`,
      );
    }
    case "noSuchExercise":
      return t(
        `There is no built-in exercise called ${code(problem.name)}.`,
        `没有名为 ${code(problem.name)} 的内置练习题。`,
      );
    case "badExercise": {
      const [file, field] = [EXERCISE_FILE, problem.field].map(code);
      if (!problem.expected) return t(`${file} has no field ${field}.`, `${file} 里没有 ${field} 这个字段。`);
      return t(
        `In the exercise, ${field} must be ${code(problem.expected)}.`,
        `练习题里的 ${field} 必须是 ${code(problem.expected)}。`,
      );
    }
    case "exerciseTooNew":
      return t(
        `The exercise is of version ${problem.version}, from a newer Shufflescope than this one.`,
        `这是第 ${problem.version} 版的练习题，来自更新的 Shufflescope。`,
      );
    case "exerciseLacks":
      return t(
        `This is not a whole exercise: it lacks ${code(problem.path)}.`,
        `这不是一道完整的练习题：缺少 ${code(problem.path)}。`,
      );
    case "notUtf8":
      return t(
        `${code(problem.path)} is not UTF-8. Save it as UTF-8.`,
        `${code(problem.path)} 不是 UTF-8 编码。请把它另存为 UTF-8。`,
      );
    case "zipLocked":
      return t("The zip has a password. Pack it again without one.", "这个 zip 有密码。请不加密码重新打包。");
    case "sameTabs": {
      const names = [JOB_FILE, ...OTHER_JOB_FILES].map(code);
      return t(
        `Two jobs are for the same tab. Of ${names.join(", ")}, only one may be a job of picks, one a Java program and one a streaming job.`,
        `有两个作业属于同一个标签。${names.join("、")} 之中，由选项组成的作业、Java 程序和 Streaming 作业各自最多只能有一个。`,
      );
    }
    case "noSource":
      return t(`The source ${code(problem.path)} is missing.`, `缺少源文件 ${code(problem.path)}。`);
    case "badJob":
      return problem.failure.explain(t);
  }
}
