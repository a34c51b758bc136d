// An alert quotes its articles, so it goes when the one that it leads with has been removed.
MATCH (alert:Alert) WHERE NOT EXISTS { (:Article {key: alert.articles[0]}) }
DELETE alert
