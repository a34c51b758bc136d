// The articles that the correction $id has excluded, or in which it has hidden a name.
RETURN COLLECT {
  MATCH (record:Excluded {correction: $id}) RETURN record.key AS key
  UNION
  MATCH (article:Article) WHERE $id IN article.ignored RETURN article.key AS key
} AS keys
