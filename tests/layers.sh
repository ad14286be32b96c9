#!/usr/bin/env bash
# Fails for each include that goes against the layers of docs/architecture.md.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# A folder may include itself and those before it.
layers='engine/text engine/compute engine/settings engine/data engine/import engine/models engine/ranking
    engine/metrics engine/study ui/common ui/charts ui/widgets ui/results ui/report ui/document ui/import
    ui/download ui/survey ui/pages ui/shell app'

grep -rn '^#include' app engine ui --include='*.cpp' --include='*.h' | awk -F'[:"<>]' -v layers="${layers//$'\n'/ }" '
    function layerOf(path, parts) {
        split(path, parts, "/")
        return parts[1] == "app" ? "app" : parts[1] "/" parts[2]
    }
    function pageOf(path, parts) { return split(path, parts, "/") > 3 && parts[2] == "pages" ? parts[3] : "" }
    function refuse(reason) {
        print $1 ":" $2 ": " reason
        failed = 1
    }
    BEGIN { for (place = split(layers, names, " "); place > 0; --place) rank[names[place]] = place }
    !(layerOf($1) in rank) { refuse("its folder is in no layer"); next }
    $4 ~ /^(app|engine|ui|tests)\// && (!(layerOf($4) in rank) || rank[layerOf($4)] > rank[layerOf($1)]) {
        refuse($4 " is in a higher layer")
    }
    pageOf($4) != "" && $1 ~ /^ui\/pages/ && pageOf($4) != pageOf($1) { refuse($4 " belongs to another page") }
    $1 ~ /^engine/ && $4 ~ /^Q/ { refuse("the engine has no Qt") }
    END { exit failed }'
