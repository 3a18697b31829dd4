"""The map: a scene of cities, links and routes. Items draw what they are told and know no rule."""
