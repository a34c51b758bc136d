// An edition's files are in place, so the graph need not hold its texts.
MATCH (edition:Edition {briefing: $briefing, number: $number})
REMOVE edition.html, edition.markdown
