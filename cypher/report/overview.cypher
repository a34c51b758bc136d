// What the report says about the workspace as a whole.
MATCH (state:Newsloom)
RETURN state.revision AS revision,
  COLLECT { MATCH (analysis:Analysis) RETURN [analysis.name, analysis.revision] } AS analysed,
  COUNT { (:Article) } - COUNT { (article:Article) WHERE article.day IS NOT NULL } AS undated
