// Hand the edges to gds/project.cypher, on a node that no other transaction ever sees.
CREATE (:Staged {name: $name, source: $source, target: $target, weight: $weight})
