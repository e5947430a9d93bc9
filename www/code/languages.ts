import type { CodeLanguage } from "#checker";
import c from "./samples/example.c?raw";
import javaScript from "./samples/example.cjs?raw";
import cpp from "./samples/example.cpp?raw";
import python from "./samples/example.py?raw";
import java from "./samples/Main.java?raw";

/** Each example has another kind of bug. */
export const LANGUAGES: Record<CodeLanguage, { name: string; file: string; example: string }> = {
  python: { name: "Python", file: "solution.py", example: python },
  cpp: { name: "C++", file: "solution.cpp", example: cpp },
  c: { name: "C", file: "solution.c", example: c },
  java: { name: "Java", file: "Main.java", example: java },
  "java-script": { name: "JavaScript", file: "solution.js", example: javaScript },
};

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as CodeLanguage[];
