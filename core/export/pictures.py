def picture_exports(stem, figure):
    return []
