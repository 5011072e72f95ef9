"""Requests for sand levels, ordinary and odd."""

REQUESTS = [
    request.split()
    for request in [
        "",
        "--rules fall",
        "--rules scatter",
        "--rules water",
        "--rules mud",
        "--rules liquid",
        "--margin 5",
        "--terrain towers --size 12x10",
        "--slots 16 --place 3",
        "--slots 16 --place 3 --rules fall",
        "--slots 16 --place 3 --rules scatter",
        "--slots 16 --place 3 --rules water",
        "--slots 16 --place 3 --rules mud",
        "--slots 1",
        "--slots 4 --place 4",
        "--slots 20 --place 1",
        "--slots 12 --place 5",
        "--cups 1 --dry 0",
        "--cups 1 --dry 0 --rules fall",
        "--cups 4 --dry 2",
        "--cups 1 --dry 4 --rules water",
        "--size 8x8",
        "--size 12x10 --slots 6 --place 2",
        "--size 40x8",
        "--size 8x40",
        "--size 48x36",
        "--steps 12",
        "--steps 2000",
        "--difficulty 1-10",
        "--difficulty 90-100",
    ]
]
