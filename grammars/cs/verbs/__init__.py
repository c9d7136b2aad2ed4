"""Czech verbs: their forms, and the groups of auxiliary and verb that make tenses and moods."""
