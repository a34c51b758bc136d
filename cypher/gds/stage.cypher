// Hand the edges to gds/project.cypher, on a node that no other transaction ever sees.
CREATE (:NewsloomEdges {name: $name, source: $source, target: $target, weight: $weight})
