import { isCalled } from "../../../formats/program.ts";
import { checkJava, type JavaCheck, type Source } from "../../../wasm/engine.js";
import { UsageError } from "../terminal/options.ts";

/** Checks the driver that was asked for, or the only likely one. `main` is null only after a syntax error. */
export function chooseMain(sources: Source[], asked: string | undefined): JavaCheck {
  const first = checkJava(sources, asked);
  const { drivers } = first;
  const exact = drivers.filter((driver) =>
    asked === undefined ? driver.submitsJob : driver.class === asked,
  );
  const likely =
    exact.length > 0 ? exact : drivers.filter((driver) => asked === undefined || isCalled(driver, asked));

  if (drivers.length > 0 && likely.length !== 1) {
    const names = (likely.length > 0 ? likely : drivers).map((driver) => driver.class).join(", ");
    const trouble =
      likely.length > 0 ? "several classes have a main method" : `no class called ${asked} has a main method`;
    throw new UsageError(`${trouble}. Give --main one of ${names}`);
  }
  const main = likely[0]?.class;
  if (main === undefined && first.diagnostics.length === 0) throw new Error("no class has a main method");
  return main === undefined || main === first.main ? first : checkJava(sources, main);
}
