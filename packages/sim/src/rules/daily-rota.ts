/**
 * The daily raids, in turn. A pair of pacts that is fair against one boss can be trivial or hopeless against another, so
 * these were chosen by measuring them: see docs/balance.md.
 */
export const DAILY_ROTA = [
  { boss: "gardener", pacts: ["deadline", "one-pocket"] },
  { boss: "charger", pacts: ["deadline", "short-fuses"] },
  { boss: "brood", pacts: ["deadline", "short-reach"] },
  { boss: "alchemist", pacts: ["six-colours", "one-pocket"] },
  { boss: "mirror", pacts: ["no-revives", "no-set-ups"] },
  { boss: "gardener", pacts: ["no-revives", "zeal"] },
  { boss: "charger", pacts: ["fury", "short-reach"] },
  { boss: "brood", pacts: ["six-colours", "fury"] },
  { boss: "alchemist", pacts: ["six-colours", "maze"] },
  { boss: "mirror", pacts: ["deadline", "maze"] },
  { boss: "gardener", pacts: ["deadline", "short-reach"] },
  { boss: "charger", pacts: ["no-revives", "no-set-ups"] },
  { boss: "brood", pacts: ["deadline", "one-pocket"] },
  { boss: "alchemist", pacts: ["no-revives", "zeal"] },
  { boss: "mirror", pacts: ["six-colours", "famine"] },
  { boss: "gardener", pacts: ["six-colours", "famine"] },
  { boss: "charger", pacts: ["deadline", "great-heart"] },
  { boss: "brood", pacts: ["six-colours", "famine"] },
  { boss: "alchemist", pacts: ["deadline", "short-reach"] },
  { boss: "mirror", pacts: ["six-colours", "fury"] },
];
