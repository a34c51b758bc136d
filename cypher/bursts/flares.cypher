// The flares of the bursts that overlap one of the $periods (null: any), or whose curve is not yet whole.
MATCH (burst:Burst)
WHERE $periods IS NULL OR size(burst.curve) < $whole_curve
  OR any(period IN $periods WHERE burst.last_day >= period[0] AND burst.first_day <= period[1])
RETURN burst.id AS id, burst.flares AS flares
