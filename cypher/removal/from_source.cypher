// The articles of one outlet.
MATCH (:Source {name: $name})<-[:FROM]-(article)
RETURN collect(article.key) AS keys
