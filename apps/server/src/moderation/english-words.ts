/** The words of `filterProfanity`, written as a host writes theirs. A wildcard stands only where no name or plain word fits it. */
export const ENGLISH_PROFANITY = `
  *fuck* fck fcked fcker fckin fcking fuk fuked fuker fukin fuking fkin fking
  shit shits shite shitty shittier shittiest shitted shitter shitters shitting shitbag* shitface* shithead* shithole*
  shitless shitload* shitpost* shitshow* shitstain* apeshit batshit bullshit* chickenshit dipshit* dogshit horseshit
  ass asses asshat* asshole* asswipe* badass dumbass dumbasses fatass jackass jackasses smartass arse arses arsehole*
  bitch* sonofabitch biatch bastard bastards bollock bollocks cunt cunts cunty twat twats prick pricks turd turds
  piss pissed pisses pissing wank wanked wanker wankers wanking jerkoff* douchebag*
  dick dicks dickhead* dickface* dickwad* cock cocks cocksuck* pussy pussies tits titty titties tiddies boob boobs boobies
  anal anus penis penises vagina vaginas semen cum cumshot* jizz* dildo* buttplug* blowjob* handjob* deepthroat*
  gangbang* fellatio fisting masturbat* ejaculat* orgasm* orgy orgies porn porno pornhub pornograph* hentai
  bestiality incest rape raped rapes raping rapist rapists slut sluts slutty whore whores cuck cucks
  nigger* nigga niggas niggaz chink chinks chingchong gook gooks kike kikes spic spics wetback* raghead* towelhead*
  fag fags faggot* dyke dykes tranny trannies retard retards retarded spastic
`
  .trim()
  .split(/\s+/);

/** Matches the end of a text where one of those words is a given name: it has its capital, and follows no other word. */
export const ENDS_IN_NAME = /(?<![\p{L}\d][\s_-]*)(Dick|Kike)$/u;

/** Ordinary English that holds one of those words. */
export const ENGLISH_EXCEPTIONS = [
  "bastard sword*",
  "chink in",
  "chinks in",
  "cum laude",
  "dick van dyke",
  "moby dick",
  "pussy cat*",
  "pussy willow*",
  "spic and span",
  "van dyke",
];
