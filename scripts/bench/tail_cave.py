"""Requests for caves, ordinary and odd."""

REQUESTS = [
    request.split()
    for request in [
        "",
        "--floor",
        "--floor --grains 60",
        "--grains 80",
        "--slots 32 --place 4",
        "--slots 32 --place 4 --floor",
        "--slots 64 --place 6",
        "--slots 1",
        "--slots 4 --place 4",
        "--slots 40 --place 1",
        "--slots 100 --place 3",
        "--place 2 --cups 3",
        "--place 5 --cups 1",
        "--place 5 --cups 4 --dry 3",
        "--dry 0",
        "--dry 5",
        "--margin 6",
        "--terrain shafts",
        "--floor --grains 2",
        "--size 12x10",
        "--size 15x12 --floor",
        "--size 60x16",
        "--size 14x60",
        "--size 100x100",
        "--difficulty 1-10",
        "--difficulty 45-55",
        "--difficulty 90-100",
        "--difficulty 90-100 --floor",
    ]
]
