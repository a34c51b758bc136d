// Record the $settings that the analyses depend on. If they differ from the last run's, every day has changed.
MATCH (graph:Newsloom {key: 'newsloom'})
WITH graph, graph.settings AS last WHERE last IS NULL OR last <> $settings
SET graph.settings = $settings
WITH graph WHERE last IS NOT NULL
SET graph.revision = graph.revision + 1
WITH graph
MATCH (day:Day)
SET day.revision = graph.revision
