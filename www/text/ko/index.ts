import { mistakes, verdict } from "../../../src/diagnose/sentences/ko.json";
import type { Texts } from "../en";
import { board } from "./board";
import { bug } from "./bug";
import { cost } from "./cost";
import { explore } from "./explore";
import { faults } from "./faults";
import { number } from "./grammar";
import { learn } from "./learn";
import { methods } from "./methods";
import { pictures } from "./pictures";
import { search } from "./search";
import { shell } from "./shell";
import { tree } from "./tree";

export const ko: Texts = {
  number,
  shell,
  board,
  faults,
  search,
  cost,
  explore,
  tree,
  pictures,
  learn,
  methods,
  mistakes,
  verdict,
  bug,
};
