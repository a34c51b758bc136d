// What the report says about the workspace as a whole. $sample is the name of the demo's input.
MATCH (state:Newsloom)
RETURN state.revision AS revision,
  COLLECT { MATCH (analysis:Analysis) RETURN [analysis.name, analysis.revision] } AS analysed,
  EXISTS { (:Input {name: $sample})<-[:READ_FROM]-() } AS fictional,
  COUNT { (article:Article) WHERE article.day IS NULL } AS undated
