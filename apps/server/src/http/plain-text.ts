import type { Sentence } from "@matchblade/protocol";
import type { Response } from "express";

/** For a reply that is plain text and not JSON. Its code goes in a header. */
export function sendSentence(response: Response, { text, textCode }: Sentence): void {
  response.set("X-Text-Code", textCode).type("text").send(`${text}\n`);
}
