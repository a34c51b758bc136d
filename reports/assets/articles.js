/* The list that every number in the report leads to. Text enters the page only as text nodes. */
"use strict";

const index = JSON.parse(document.getElementById("index").textContent);
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
const KINDS = {
  original: (article) => !article.reprint,
  reprint: (article) => article.reprint,
  undated: (article) => !article.start,
};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function draw({ title, url, source, start, lang, reprint, event, excerpt }) {
  const language = { lang, dir: "auto" };
  const facts = [source, start ? DAY.format(new Date(start)) : "Undated", reprint && "Reprint"];
  const small = element("small", {}, facts.filter(Boolean).join(" · "));
  if (event) small.append(" · Event: ", element("a", { href: event[0] }, event[1]));
  const headline = url ? element("a", { href: url, ...language }, title) : element("span", language, title);
  return element("li", {}, headline, small, excerpt && element("p", language, excerpt));
}

/** Keep the articles of each page that the address names, and say which pages those are. */
function narrow(articles) {
  const note = document.getElementById("within");
  for (const page of new URLSearchParams(location.search).getAll("within")) {
    const event = index.events.find(([name]) => name === page);
    const set = Object.hasOwn(index.sets, page) ? index.sets[page] : null;
    const places = new Set(set?.[1]);
    articles = articles.filter((article) => (event ? article.event === event : places.has(article.place)));
    const name = event?.[1] ?? set?.[0];
    const label = name ? element("a", { href: page }, name) : "a page that is no longer in the report";
    note.append(note.hidden ? "Only those of " : " and ", label);
    note.hidden = false;
  }
  return articles;
}

const everything = index.articles.map(([title, url, source, day, lang, reprint, event, excerpt], place) => ({
  title, url, source, lang, reprint, excerpt, place,
  start: day,
  end: day,
  event: index.events[event],
  words: `${title} ${source ?? ""} ${excerpt}`,
}));

driveList({
  records: narrow(everything).sort((a, b) => !a.start - !b.start || b.place - a.place),
  select: (articles, { source, lang, kind, event }) =>
    articles.filter(
      (article) =>
        (!source || article.source === source) &&
        (!lang || article.lang === lang) &&
        (!kind || KINDS[kind](article)) &&
        (!event || Boolean(article.event) === (event === "some")),
    ),
  draw,
  describe(articles) {
    const reprints = articles.filter(KINDS.reprint).length;
    if (!articles.length) return "No articles match.";
    return counted(articles.length, "article") + (reprints ? ` (${counted(reprints, "reprint")})` : "");
  },
});
