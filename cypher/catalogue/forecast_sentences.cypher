// What does a forecast rest on? From its rule down to a sentence of each article in its evidence.
// Without a `forecast` id, all the current ones. The sentence is the first with the most of the pattern's words.
:param {forecast: null, limit: 20};
MATCH (outlook:Outlook)
MATCH (forecast:Forecast) WHERE forecast.id = $forecast OR $forecast IS NULL AND forecast.origin = outlook.origin
MATCH (pattern)<-[:PREDICTS]-(forecast)-[:EVIDENCE]->(article)
WITH forecast, pattern, article ORDER BY forecast.rank, article.day DESC, article.key LIMIT toInteger($limit)
// A term is a dictionary form, while the wording has the words as they are written.
WITH forecast, article, [term IN pattern.terms | replace(term, '_', ' ')]
  + split(replace(replace(toLower(forecast.wording), '“', ''), '”', ''), ' ') AS words
RETURN forecast.id AS forecast, forecast.wording AS pattern, forecast.probability AS probability,
  forecast.rule AS rule, article.day AS day,
  head(COLLECT {
    MATCH (article)-[:HAS_SENTENCE]->(sentence)
    WITH sentence, toLower(sentence.text) AS text
    RETURN sentence.text ORDER BY size([word IN words WHERE text CONTAINS word]) DESC, sentence.index
  }) AS sentence,
  article.id AS article;
