import { expect, test } from "vitest";
import { WordFilter } from "./word-filter.ts";

/** In each row: the listed words, texts in which all of `[…]` is masked, and texts that are left alone. */
test.each([
  [
    "cu, pau",
    ["vai tomar no [CU]!", "[pau]123", "xX_[Pau]_Xx", "[Pau]Grande", "[cuuuuu]", "[ＰＡＵ]", "[p.a.u]", "[p4u]😀"],
    ["cuidado", "São Paulo", "Paulo", "Cuba", "c u later", "cu1dado", "cụ", "PAULO"],
  ],
  [
    "coño, ano, pene, cabrón, maricon",
    ["¡[COÑO]!", "[con\u0303o]", "[cabron]", "[maricón]", "[CABRO\u0301N]"],
    ["conozco", "un cono", "año", "an\u0303o", "penne", "anno"],
  ],
  ["con\u0303o, enculé", ["[coño]", "espèce d'[ENCULE]", "l’[enculé]"], ["cono"]],
  ["Scheiße, Möse", ["[SCHEISSE]", "[SCHEIẞE]", "[scheisse]", "[Moese]"], ["Scheibe", "Mose"]],
  ["sik, amcık, siktim", ["[SİK]", "[SI\u0307K]", "[AMCIK]", "[amcik]"], ["sık", "sıktım", "eksik"]],
  ["AMCIK, PİÇ", ["[amcık]", "[piç]"], ["pic"]],
  ["μαλάκας", ["[ΜΑΛΑΚΑΣ]", "ρε [μαλακας]"], ["μαλακός"]],
  ["Дурак, хуй, ёб, cop", ["ты [ДУРАК], [дурак]", "[xyй]", "[еб]"], ["дураки", "страхуй", "хлеб", "сор"]],
  ["笨蛋, 傻逼, 操", ["你是[笨蛋]吗", "你这个[傻逼]啊", "我[操]你"], ["操作系统", "体操"]],
  [
    "バカ, 死ね",
    ["お前は[バカ]だ", "この[ばか]が", "[ﾊﾞｶ]", "[バカー]", "[死ね]よ"],
    ["バカンスに行く", "ばかりです", "必死ねこ", "はか"],
  ],
  ["เหี้ย, หี, ระยำ", ["มึง[เหี้ย]มาก", "คน[ระยำ]จริง"], ["โหดเหี้ยม", "หีบ"]],
  ["كلب, 시발", ["يا [كَلْب]", "[كلـــب]", "아 [시발]"], ["시발점"]],
  ["butt, ass", ["my [BU77] hurts", "[bu\u200dtt]", "[a$$]"], ["but why", "button", "455 in 45s", "cl@ss", "A550"]],
  ["turnip*, *beet, *kale*, le*k", ["[Turnips]", "[sugarbeet]", "[xkalex]", "[leek]"], ["aturnip", "beetle", "le k"]],
  [
    "filho da puta, a|b?, f***, 🖕, 88",
    ["[Filho-da-puta]", "[a|b?]", "[🖕🏽]", "[88]"],
    ["filho", "ab", "fun", "1988"],
  ],
  ["*, \u200d", [], ["anything *", "👨‍👩‍👧"]],
])("blocking %s", (words, masked, untouched) => {
  const filter = new WordFilter({ filterProfanity: false, blockedWords: words.split(", "), allowedWords: [] });
  const stars = (_, word) => "*".repeat([...new Intl.Segmenter().segment(word)].length);
  expect(masked.map((text) => filter.mask(text.replace(/[[\]]/g, "")))).toEqual(
    masked.map((text) => text.replace(/\[(.*?)\]/g, stars)),
  );
  expect(untouched.filter((text) => filter.blocks(text))).toEqual([]);
});

const english = new WordFilter({ filterProfanity: true, blockedWords: [], allowedWords: [] });

test("the English list catches its words as people write them", () => {
  const texts = "oh SH1T!, sh!t, f*ck, fuuuuck, F U C K, motherfucker, FuckYou, bullshit, a$$hole, bitches, BigDick69";
  expect(texts.split(", ").filter((text) => !english.blocks(text))).toEqual([]);
});

test("the English list leaves names and ordinary talk alone", () => {
  const names = `Fukuda Fukushima Dickson Dickinson Cummings Hancock Cockburn Yamashita Shitara Dikshit Kshitij Assange
    Wankel Fagan Slutsky Hooker Pornchai Nigel Niger Titus Sexton Analise Montenegro Scunthorpe Penistone Fu Arsène`;
  const talk = `assassin class assess analysis cocktail cumin shiitake grape therapist rapper spice retardant who're as Bob`;
  const phrases = ["Van Dyke", "Moby-Dick", "magna cum laude", "a chink in its armour", "the pen is red", "it's hit"];
  expect([...`${names} ${talk}`.split(/\s+/), ...phrases].filter((text) => english.blocks(text))).toEqual([]);
});

test("Dick and Kike pass where they are written as names, unless the host blocks them", () => {
  expect(["Dick", "Kike García", "Kike99", "well done, Kike!"].filter((text) => english.blocks(text))).toEqual([]);
  const insults = ["kike", "KIKE", "you Kike", "Kikes", "Big Dick", "big_Dick", "DickLover", "D1ck"];
  expect(insults.filter((text) => !english.blocks(text))).toEqual([]);
  expect(new WordFilter({ filterProfanity: true, blockedWords: ["dick"], allowedWords: [] }).mask("Dick")).toBe("****");
});

test("an allowed word or phrase passes as it is spelt, and frees nothing else", () => {
  const allowedWords = ["Turnips", "pica-pau", "força", "Uncle Dick"];
  const filter = new WordFilter({ filterProfanity: true, blockedWords: ["turnip*", "pau", "forca"], allowedWords });
  expect(filter.mask("TURNIPS turnipy pica-pau pau força forca Uncle Dick dick")).toBe(
    "TURNIPS ******* pica-pau *** força ***** Uncle Dick ****",
  );
});
