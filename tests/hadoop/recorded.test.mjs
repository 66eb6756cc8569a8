// The built command line against results recorded from Hadoop. Needs no JDK.

import { checkRecordings } from "./recorded.mjs";
import { runShufflescope } from "./runners.mjs";

checkRecordings("as picks", runShufflescope);
