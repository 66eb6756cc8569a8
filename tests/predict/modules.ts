// The page's modules that these tests use, through one import.

export { variedTexts } from "../../web/generate/varied.ts";
export { translators } from "../../web/text/translate.ts";
export { groupEntry, lineEntry, pairEntry, splitEntry } from "../../web/views/predict/entry.ts";
export { factsOf } from "../../web/views/predict/facts.ts";
export { explainMistake, mistakesIn, reasonsFor } from "../../web/views/predict/feedback.ts";
export { givensOf } from "../../web/views/predict/givens.ts";
export { hashingOf } from "../../web/views/predict/hashing.ts";
export { jobLines } from "../../web/views/predict/jobLines.ts";
export { mark } from "../../web/views/predict/marking.ts";
export { questionsOf } from "../../web/views/predict/questions.ts";
