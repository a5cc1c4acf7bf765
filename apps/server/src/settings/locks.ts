/** The settings that keep strangers out, which must never lapse by accident. */
export const LOCKS = [
  {
    path: ["server", "password"],
    fileKey: "passwordFile" as const,
    lost: 'This server had a password, and its settings now give none. Set server.password or MATCHBLADE_PASSWORD. To let everyone in, write password: "" under server in a settings file.',
  },
  {
    path: ["server", "membersOnly"],
    fileKey: "membersFile" as const,
    lost: "This server was for members only, and its settings no longer say so. Set server.membersOnly or MATCHBLADE_MEMBERS_ONLY to true, or to false to let everyone in.",
  },
];
