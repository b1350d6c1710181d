"""Gets each observation that a page needs: from a recording, from the cache, or by playing."""
