/** The daily raids, in turn. The heavier pacts are left out, since a party of four seldom wins under them. */
export const DAILY_ROTA = [
  { boss: "gardener", pacts: ["short-fuses"] },
  { boss: "charger", pacts: ["famine"] },
  { boss: "brood", pacts: ["maze"] },
  { boss: "alchemist", pacts: ["short-fuses"] },
  { boss: "mirror", pacts: ["one-pocket"] },
  { boss: "gardener", pacts: ["famine"] },
  { boss: "charger", pacts: ["fury"] },
  { boss: "brood", pacts: ["one-pocket"] },
  { boss: "alchemist", pacts: ["famine"] },
  { boss: "mirror", pacts: ["famine"] },
  { boss: "gardener", pacts: ["one-pocket"] },
  { boss: "charger", pacts: ["short-fuses"] },
  { boss: "brood", pacts: ["famine"] },
  { boss: "alchemist", pacts: ["maze"] },
  { boss: "mirror", pacts: ["fury"] },
];
