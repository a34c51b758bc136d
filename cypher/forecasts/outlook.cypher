// The origin of the live forecasts, and how far they can be trusted.
MATCH (outlook:Outlook)
RETURN outlook.origin AS origin, outlook.status AS status, outlook.notice AS notice
