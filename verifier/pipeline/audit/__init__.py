"""The check on the checks: changes the cited lines, and sees whether the claims notice."""
