// Finds the browsers and WebDriver servers that the tests use, and installs them where it can.

import { join } from "node:path";
import { Failure, output, which, windows } from "../lib/shell.mjs";
import { aptInstall, isDebian } from "./apt.mjs";
import { cargoInstall, condaInstall } from "./cache.mjs";
import { nativeRust } from "./rust.mjs";

const GECKODRIVER = "0.36.0";
const programFiles = process.env.ProgramFiles ?? "C:/Program Files";

export function chromium() {
  return systemProgram({
    label: "Chromium or Chrome",
    variable: "CHROME_BIN",
    debianPackage: "chromium",
    // Chrome is first because GitHub's runners have both, with the chromedriver for Chrome.
    candidates: [
      "google-chrome",
      "chromium",
      "chromium-browser",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      join(programFiles, "Google/Chrome/Application/chrome"),
    ],
  });
}

/** The whole browser draws its own toolbar for each test, which makes the tests take two thirds longer. */
export function headlessChromium() {
  const shell = "chromium-headless-shell";
  return (
    chosenBy("CHROME_BIN") ?? which(shell) ?? (aptInstall(shell) ? which(shell) : undefined) ?? chromium()
  );
}

export function chromedriver() {
  return systemProgram({
    label: "the chromedriver for your version of Chromium or Chrome",
    variable: "CHROMEDRIVER",
    debianPackage: "chromium-driver",
    candidates: ["chromedriver"],
  });
}

export function firefox() {
  return systemProgram({
    label: "Firefox",
    variable: "FIREFOX_BIN",
    debianPackage: "firefox-esr",
    candidates: [
      // On Ubuntu, the firefox on PATH is a launcher for this snap, and geckodriver needs the real program.
      "/snap/firefox/current/usr/lib/firefox/firefox",
      "firefox",
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      join(programFiles, "Mozilla Firefox/firefox"),
    ],
  });
}

/** Debian has no package of it, but one version drives many versions of Firefox, so it can be cached. */
export function geckodriver() {
  const installed = chosenBy("GECKODRIVER") ?? which("geckodriver");
  if (installed) return installed;
  const bin =
    condaInstall("geckodriver", ["geckodriver"]) ??
    cargoInstall({ program: "geckodriver", version: GECKODRIVER }, nativeRust());
  return join(bin, windows ? "geckodriver.exe" : "geckodriver");
}

/** The test of clipped text needs the real widths of Chinese. macOS and Windows have such a font, and no fontconfig. */
export function chineseFont() {
  const isMissing = output("fc-list", [":lang=zh"])?.trim() === "";
  if (isMissing && !aptInstall("fonts-noto-cjk"))
    throw new Failure("Install a Chinese font, such as Noto Sans CJK.");
}

/**
 * @param {{ label: string, variable: string, debianPackage: string, candidates: string[] }} wanted
 * @returns {string} The program's full path.
 */
function systemProgram({ label, variable, debianPackage, candidates }) {
  const find = () => candidates.map((candidate) => which(candidate)).find(Boolean);
  const program = chosenBy(variable) ?? find() ?? (aptInstall(debianPackage) && find());
  if (program) return program;
  const hint = isDebian() ? ` (sudo apt-get install ${debianPackage})` : "";
  throw new Failure(`Install ${label}${hint}, or set ${variable} to its path.`);
}

/** @param {string} variable */
function chosenBy(variable) {
  const choice = process.env[variable];
  if (!choice) return undefined;
  const program = which(choice);
  if (!program) throw new Failure(`${variable} is ${choice}, which does not exist.`);
  return program;
}
