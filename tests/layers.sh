#!/usr/bin/env bash
# Fails for each include that goes against the layers of docs/architecture.md, and for any cycle between
# folders or between files.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# A folder may include itself and those before it.
layers='engine/text engine/compute engine/settings engine/data engine/import engine/models engine/ranking
    engine/metrics engine/evaluation engine/results engine/analysis engine/study download ui/common ui/charts
    ui/widgets ui/report ui/document ui/import ui/survey ui/pages ui/shell app'

includes() { grep -rn '^#include' app download engine ui --include='*.cpp' --include='*.h'; }

includes | awk -F'[:"<>]' -v layers="${layers//$'\n'/ }" '
    function layerOf(path, parts) {
        split(path, parts, "/")
        return parts[1] in rank ? parts[1] : parts[1] "/" parts[2]
    }
    function pageOf(path, parts) { return split(path, parts, "/") > 3 && parts[2] == "pages" ? parts[3] : "" }
    function refuse(reason) {
        print $1 ":" $2 ": " reason
        failed = 1
    }
    BEGIN { for (place = split(layers, names, " "); place > 0; --place) rank[names[place]] = place }
    !(layerOf($1) in rank) { refuse("its folder is in no layer"); next }
    $4 ~ /^(app|download|engine|ui|tests)\// && (!(layerOf($4) in rank) || rank[layerOf($4)] > rank[layerOf($1)]) {
        refuse($4 " is in a higher layer")
    }
    pageOf($4) != "" && $1 ~ /^ui\/pages/ && pageOf($4) != pageOf($1) { refuse($4 " belongs to another page") }
    $1 ~ /^engine/ && $4 ~ /^Q/ { refuse("the engine has no Qt") }
    $1 ~ /^app/ && $4 ~ /^ui/ && $1 !~ /^app\/(window|run_study)\.cpp/ { refuse("only the window and drawing need ui") }
    END { exit failed }'

# An include joins the two files, and the two folders in which their paths part. tsort names any cycle.
includes | awk -F'[:"]' '$4 ~ /^(app|download|engine|ui)\// {
    print $1, $4
    fromDepth = split($1, from, "/")
    toDepth = split($4, to, "/")
    shared = ""
    for (level = 1; level < fromDepth && from[level] == to[level]; ++level) shared = shared from[level] "/"
    if (level < fromDepth) print shared from[level] "/", shared (level < toDepth ? to[level] "/" : "")
    else if (level < toDepth) print shared, shared to[level] "/"
}' | tsort >/dev/null
