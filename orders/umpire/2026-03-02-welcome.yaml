order: announce
text: Welcome. We play for five weeks, and four of the eight seats are taken.
