import type { Sentence } from "@matchblade/protocol";
import type { Response } from "express";

/** Sends a sentence as plain text, with its code in a header. */
export function sendSentence(response: Response, { text, textCode }: Sentence): void {
  response.set("X-Text-Code", textCode).type("text").send(`${text}\n`);
}
