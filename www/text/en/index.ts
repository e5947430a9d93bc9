import { board } from "./board";
import { bug } from "./bug";
import { explore } from "./explore";
import { faults } from "./faults";
import { number } from "./grammar";
import { learn } from "./learn";
import { methods } from "./methods";
import { mistakes } from "./mistakes";
import { pictures } from "./pictures";
import { shell } from "./shell";

export const en = { number, shell, board, faults, explore, pictures, learn, methods, mistakes, bug };
