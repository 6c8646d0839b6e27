"""The hourglass on the book's cover and on the card. Each page's own style colours it."""

HOURGLASS = (
    '<svg class="emblem" viewBox="0 0 64 64" aria-hidden="true"><circle cx="32" cy="32" r="30"/>'
    '<path d="M21 17h22M21 47h22M24 17c0 10 8 11 8 15s-8 5-8 15M40 17c0 10-8 11-8 15s8 5 8 15"/>'
    '<path class="sand" d="M27 45q5-9 10 0z"/></svg>'
)
