"""Make every picture and sound again."""

from assets import backdrop, bosses, logo, marbles, moods, players, props, scenery, sounds

for script in (backdrop, bosses, logo, marbles, moods, players, props, scenery, sounds):
    script.make()
