// A module of its own, so that it loads on demand and brings only this much of the library.
export { zipSync } from "fflate";
