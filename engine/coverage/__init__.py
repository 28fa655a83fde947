"""The default method, whole: concepts, clarity, trimming, search and explanation."""
