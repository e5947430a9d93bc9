import { board } from "./board";
import { explore } from "./explore";
import { faults } from "./faults";
import { number } from "./grammar";
import { shell } from "./shell";

export const en = { number, shell, board, faults, explore };
