// Why did a keyword of an event rank? The sentences and translations through which its words got their score.
// Without a `keyword`, the first of each language. In Browser, run `newsloom keywords --event` first.
:param {event: 'ebdeb940b87f4', keyword: null, limit: 20};
MATCH (event:Event) WHERE event.id = $event OR $event IN event.former_ids
MATCH (event)-[:HAS_KEYWORD]->(keyword)
WHERE toLower(keyword.text) = toLower($keyword) OR $keyword IS NULL AND keyword.rank = 0
MATCH (keyword)-[:MADE_OF]->(term)
MATCH (event)-[:HAS_HYPEREDGE]->(edge:Hyperedge)-[link:CONNECTS {lang: keyword.lang}]->(term)
WITH keyword, edge, sum(link.flow) AS flow
OPTIONAL MATCH (edge)-[:STANDS_FOR]->(sentence)<-[:HAS_SENTENCE]-(article)
RETURN keyword.text AS keyword, flow, edge.kind AS kind,
  coalesce(sentence.text, trim(reduce(
    words = '', word IN COLLECT { MATCH (edge)-[:CONNECTS]->(joined) RETURN joined.key ORDER BY joined.key } | words + ' ' + word
  ))) AS through,
  article.id AS article
ORDER BY flow DESC, keyword, through LIMIT toInteger($limit);
