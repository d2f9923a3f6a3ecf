"""Die For You, by Rose Bailey."""
