// The days of $spans, each a pair of dates: their articles, and the length of the window that last placed them.
UNWIND $spans AS span
MATCH (day:Day) WHERE span[0] <= day.date <= span[1]
WITH DISTINCT day
RETURN day.date AS date, day.event_window AS length, COUNT { (:Article {day: day.date}) } AS articles
