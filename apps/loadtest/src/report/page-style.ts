export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f5f8, #12141b); --card: light-dark(#fff, #1b1e28); --rule: light-dark(#e2e5ec, #2c3040);
  --ink: light-dark(#1a1d27, #e8eaf1); --faint: light-dark(#5d6475, #9aa1b5);
  --pass: light-dark(#14753f, #55cf8b); --fail: light-dark(#c22b35, #ff7b82); --none: light-dark(#8f5f00, #f0b94d);
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
main { max-width: 1200px; margin: auto; padding: 24px 20px 48px; display: grid; gap: 14px; overflow-wrap: anywhere; }
main > *, .pair > * { min-width: 0; }
h1 { margin: 0; font-size: 24px; }
h2 { margin: 0 0 8px; font-size: 16px; }
p { margin: 0; }
header p, .unit, .note, th, .tile span { color: var(--faint); }
.note { font-size: 13px; margin-top: 8px; }
section, figure, .tile { margin: 0; padding: 14px 16px; background: var(--card); border: 1px solid var(--rule); border-radius: 8px; }
section { overflow-x: auto; }
.verdict { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: baseline; border-left: 6px solid currentColor; }
.verdict b { font-size: 22px; letter-spacing: .04em; }
.verdict p { color: var(--ink); flex: 1 1 280px; }
.pass { color: var(--pass); } .fail { color: var(--fail); } .none { color: var(--none); }
.tiles { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); }
.tile b { display: block; font-size: 24px; font-variant-numeric: tabular-nums; }
.tile span { font-size: 13px; }
.pair { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr)); }
figcaption { display: flex; flex-wrap: wrap; gap: 0 6px; align-items: baseline; margin-bottom: 4px; }
.unit, .legend { font-size: 13px; }
.legend { margin-left: auto; display: flex; flex-wrap: wrap; gap: 0 12px; }
.legend i { display: inline-block; width: 14px; margin-right: 5px; vertical-align: middle; border-top: 3px solid currentColor; }
.legend i.limit { border-top: 2px dashed; }
.s0 { color: light-dark(#2563d9, #6ea3ff); } .s1 { color: light-dark(#d9730d, #ffb057); }
.s2 { color: light-dark(#9a7fd1, #b59cf0); } .s3 { color: light-dark(#11938a, #4fd1c5); }
.limit { color: var(--fail); }
svg { display: block; width: 100%; }
svg text { fill: var(--faint); font-size: 11px; }
svg path { fill: none; stroke: currentColor; }
svg .grid { stroke: var(--rule); }
svg .line { stroke-width: 1.6; stroke-linejoin: round; stroke-linecap: round; }
svg .limit { stroke-dasharray: 5 4; }
svg rect { fill: transparent; }
svg rect:hover { fill: #8883; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 4px 0 4px 14px; text-align: right; font-weight: normal; vertical-align: top; }
tr + tr td { border-top: 1px solid var(--rule); }
th:first-child, td:first-child { padding-left: 0; text-align: left; white-space: nowrap; }
td { white-space: nowrap; }
.prose td { text-align: left; white-space: normal; }
.prose td:first-child { width: 1%; padding-right: 10px; white-space: nowrap; }
`;
