{page: "#101820", water: "#00a3e0", pipe: "#f2aa4c", rock: "#555"}
