// Add each row's [name, person, place, organisation] to that entity's count of articles of each type.
UNWIND $votes AS row
MERGE (entity:Entity {name: row[0]})
WITH entity, coalesce(entity.votes, [0, 0, 0]) AS old, row
WITH entity, old[0] + row[1] AS person, old[1] + row[2] AS place, old[2] + row[3] AS organisation
SET entity.votes = [person, place, organisation],
    entity.articles = person + place + organisation,
    entity.type = CASE
      // The model takes an unfamiliar lone word for a surname, so a vote for a place says more.
      WHEN NOT entity.name CONTAINS ' ' AND 2 * place > person AND place >= organisation THEN 'place'
      WHEN person >= place AND person >= organisation THEN 'person'
      WHEN place >= organisation THEN 'place'
      ELSE 'organisation'
    END
