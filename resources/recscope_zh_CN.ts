<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Controls</name>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export as %1</source>
        <translation>导出为 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
</context>
<context>
    <name>FigureProblems</name>
    <message>
        <source>The %1 axis is logarithmic, so its range must lie above 0.</source>
        <translation>%1 轴是对数轴，范围必须大于 0。</translation>
    </message>
    <message>
        <source>The %1 axis must start below where it ends.</source>
        <translation>%1 轴的起点必须小于终点。</translation>
    </message>
    <message>
        <source>The range of the %1 axis is too narrow or too wide to draw.</source>
        <translation>%1 轴的范围太窄或太宽，无法绘制。</translation>
    </message>
    <message>
        <source>The range of the %1 axis is too far from the data. Give both ends.</source>
        <translation>%1 轴的范围离数据太远。请同时指定两端。</translation>
    </message>
    <message>
        <source>The text leaves too little room. Make the figure larger or the font smaller, or move the legend.</source>
        <translation>文字占用的空间太多。请放大插图、缩小字号或移动图例。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Re-rankers</source>
        <translation>重排器</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Metrics and methods</source>
        <translation>指标与方法</translation>
    </message>
    <message>
        <source>About RecScope</source>
        <translation>关于 RecScope</translation>
    </message>
    <message>
        <source>RecScope %1
A workbench for recommender systems.

Free software under the GNU General Public License, version 3 only, with no warranty.
Its Chinese is model-translated.</source>
        <translation>RecScope %1
推荐系统工作台。

自由软件，仅依据 GNU 通用公共许可证第 3 版发布，不提供任何担保。
中文界面由模型翻译。</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1/%2 页</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>--memory cannot be &quot;%1&quot;. Allowed: a size such as 800M or 4G.</source>
        <translation>--memory 不能为“%1”。允许的值：800M、4G 这样的大小。</translation>
    </message>
    <message>
        <source>Writing the interactions</source>
        <translation>正在写入数据</translation>
    </message>
    <message>
        <source>%1_knew and %1_would_try need a y or an n for each item.</source>
        <translation>%1_knew 和 %1_would_try 须为每个物品填写一个 y 或 n。</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 entries.</source>
        <translation>%1 超过了 %2 个条目的上限。</translation>
    </message>
    <message>
        <source>this is not a RecScope study: it has no line &quot;format = %1&quot;.</source>
        <translation>这不是 RecScope 研究文件：缺少“format = %1”这一行。</translation>
    </message>
    <message>
        <source>it was written in format %1 by a newer RecScope. This version reads formats up to %2, so update RecScope.</source>
        <translation>它由更新版本的 RecScope 以格式 %1 写成。当前版本最高支持格式 %2，请升级。</translation>
    </message>
    <message>
        <source>it exceeds the size limit of %1 MiB for a study.</source>
        <translation>超过了研究文件 %1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>line %1: this is not valid TOML in UTF-8 (%2).</source>
        <translation>第 %1 行：这不是有效的 UTF-8 编码 TOML（%2）。</translation>
    </message>
    <message>
        <source>The study %1 cannot be read: %2.</source>
        <translation>无法读取研究 %1：%2。</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>the name of %1 is not UTF-8. Rename it.</source>
        <translation>%1 的名称不是 UTF-8 编码。请重命名。</translation>
    </message>
    <message>
        <source>The study was not saved, because it could not be opened again: %1</source>
        <translation>研究未保存，因为保存后将无法再打开：%1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>the downloaded file has the wrong checksum and was discarded.</source>
        <translation>收到的文件校验和不符，未予保留。</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>The table has %1 rows, but Excel allows at most %2. Export as CSV instead.</source>
        <translation>表格有 %1 行，而 Excel 最多容纳 %2 行。请导出为 CSV。</translation>
    </message>
    <message>
        <source>The table has %1 columns, but Excel allows at most %2. Export as CSV instead.</source>
        <translation>表格有 %1 列，而 Excel 最多容纳 %2 列。请导出为 CSV。</translation>
    </message>
</context>
<context>
    <name>recscope::Text</name>
    <message>
        <source>%1 Until it has interactions, it can only be recommended by the fallback.</source>
        <translation>%1在有交互记录之前，它只能通过兜底进入列表。</translation>
    </message>
    <message>
        <source>It has no text to score it by.</source>
        <translation>它没有可用于打分的文本。</translation>
    </message>
    <message>
        <source>All its words are unknown, too common or too rare to score it by.</source>
        <translation>它的词在这里都没出现过，或者太常见、太罕见，无法用于打分。</translation>
    </message>
    <message>
        <source>%1 interaction</source>
        <translation>%1 条交互</translation>
    </message>
    <message>
        <source>%1 interactions</source>
        <translation>%1 条交互</translation>
    </message>
    <message>
        <source>With profiles of up to %1, no run has significantly better %2 than Popular.</source>
        <translation>每个用户已知至多 %1时，没有方案在%2上显著领先于“热门”。</translation>
    </message>
    <message>
        <source>“%1” has significantly better %2 than Popular even for users with an empty profile.</source>
        <translation>在还不知道用户任何记录时，“%1”就已在%2上显著领先于“热门”。</translation>
    </message>
    <message>
        <source>%2 runs are the first to overtake Popular: their %3 is significantly better from a profile size of %1. At the largest profile size, “%4” is the best of them.</source>
        <translation>从已知 %1起，有 %2 个方案在%3上显著领先于“热门”，没有更早的。历史最长时，其中“%4”最好。</translation>
    </message>
    <message>
        <source>“%1” is the first to overtake Popular: its %2 is significantly better from a profile size of %3.</source>
        <translation>“%1”最先在%2上超过“热门”：从已知 %3起显著领先。</translation>
    </message>
    <message>
        <source>The interview is not simulated here: it is answered from the known interactions alone. To evaluate its questions, choose the Cold users split.</source>
        <translation>这里不进行引导问答，只用已知的记录作答。要评估它的问题，请选择“冷启动用户”划分。</translation>
    </message>
    <message>
        <source>For each of %1 held-out users, the earliest %2 are revealed to the model step by step, and the rest are the test set. Highlighted values are significantly better than Popular.</source>
        <translation>留出 %1 个用户，每人最早的 %2依次变为已知，其余用于评估。标记表示显著领先于“热门”。</translation>
    </message>
    <message>
        <source>For each of %1 held-out users, %2 chosen at random are revealed to the model step by step, and the rest are the test set. Highlighted values are significantly better than Popular.</source>
        <translation>留出 %1 个用户，每人随机的 %2依次变为已知，其余用于评估。标记表示显著领先于“热门”。</translation>
    </message>
    <message>
        <source>%1 by profile size</source>
        <translation>%1随历史长度的变化</translation>
    </message>
    <message>
        <source>a ring marks where a run overtakes Popular</source>
        <translation>圆圈标出方案超过“热门”的位置</translation>
    </message>
    <message>
        <source>Profile size (items)</source>
        <translation>历史长度（物品数）</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>热门</translation>
    </message>
    <message>
        <source>%1 for new users</source>
        <translation>新用户的%1</translation>
    </message>
    <message>
        <source>Overtakes at</source>
        <translation>反超点</translation>
    </message>
    <message>
        <source>The smallest profile size from which the run stays significantly better than Popular.</source>
        <translation>该方案显著领先于“热门”并保持下去所需的最短历史长度。</translation>
    </message>
    <message>
        <source>Accuracy by profile size</source>
        <translation>准确性与历史长度</translation>
    </message>
    <message>
        <source>How accuracy grows with the number of interactions known for a new user.</source>
        <translation>准确性随新用户已知交互数的变化。</translation>
    </message>
    <message>
        <source>Fewer than %1 held-out users have a second interaction to test on, so the curve cannot be drawn.</source>
        <translation>留出的用户中，有第二条交互可供评估的不足 %1 个，因此无法绘制曲线。</translation>
    </message>
    <message>
        <source>Ranking with %1 for new users</source>
        <translation>正在用 %1 为新用户排序</translation>
    </message>
    <message>
        <source>Suggesting tags</source>
        <translation>正在推荐标签</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1, p&#xa0;%2</source>
        <translation>%1，p&#xa0;%2</translation>
    </message>
    <message>
        <source>%1, p&#xa0;=&#xa0;%2</source>
        <translation>%1，p&#xa0;=&#xa0;%2</translation>
    </message>
    <message>
        <source>“%1” has significantly better %2 than the baseline “%3” (%4).</source>
        <translation>“%1”在%2上显著好于基线“%3”（%4）。</translation>
    </message>
    <message>
        <source>%1 runs have significantly better %2 than the baseline “%3”, led by “%4” (%5).</source>
        <translation>%1 个方案在%2上显著好于基线“%3”，其中“%4”领先（%5）。</translation>
    </message>
    <message>
        <source>“%1” has significantly worse %2 than the baseline “%3” (%4).</source>
        <translation>“%1”在%2上显著差于基线“%3”（%4）。</translation>
    </message>
    <message>
        <source>Every run has significantly worse %2 than the baseline “%3”; the closest is “%1” (%4).</source>
        <translation>所有方案在%2上都显著差于基线“%3”；最接近的是“%1”（%4）。</translation>
    </message>
    <message>
        <source>There is no significant difference in %2 between “%1” and the baseline “%3” (%4).</source>
        <translation>“%1”与基线“%3”在%2上没有显著差异（%4）。</translation>
    </message>
    <message>
        <source>No run has significantly better %2 than the baseline “%3”. The difference for “%1” is not significant (%4).</source>
        <translation>没有方案在%2上显著好于基线“%3”：“%1”与基线没有显著差异（%4）。</translation>
    </message>
    <message>
        <source>There are too few hits to tell which run has the best %1: the best run has only %2.</source>
        <translation>命中太少，无法判断哪个方案的%1最好：最好的也只有 %2。</translation>
    </message>
    <message>
        <source>%1 hit</source>
        <translation>%1 次命中</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 次命中</translation>
    </message>
    <message>
        <source>So far, “%1” is ahead of the baseline “%3” in %2 (%4).</source>
        <translation>就目前而言，“%1”的%2领先于基线“%3”（%4）。</translation>
    </message>
    <message>
        <source>So there is no evidence that any run beats the baseline “%1”.</source>
        <translation>因此没有证据表明有方案胜过基线“%1”。</translation>
    </message>
    <message>
        <source>Nothing can be concluded, because the baseline “%1” has no value for %2.</source>
        <translation>基线“%1”没有%2，无法得出结论。</translation>
    </message>
    <message>
        <source>The %2 of “%1” is %3, and there is no other run to compare it with.</source>
        <translation>“%1”的%2为 %3，没有其他方案可与之对比。</translation>
    </message>
    <message>
        <source>%1 tie for the best %2, ahead of the baseline “%3” (%4). This metric is not a per-user average, so it has no significance test.</source>
        <translation>%1 的%2并列最佳，领先于基线“%3”（%4），但该指标不是按用户求得的均值，因此没有显著性检验。</translation>
    </message>
    <message>
        <source>“%1” has the best %2, ahead of the baseline “%3” (%4). This metric is not a per-user average, so it has no significance test.</source>
        <translation>“%1”的%2最好，领先于基线“%3”（%4），但此指标不是按用户取均值，无法检验。</translation>
    </message>
    <message>
        <source>No run has better %2 than the baseline “%3”; the closest is “%1” (%4). This metric is not a per-user average, so it has no significance test.</source>
        <translation>没有方案在%2上好于基线“%3”；最接近的是“%1”（%4），但此指标不是按用户取均值，无法检验。</translation>
    </message>
    <message>
        <source>There are too few test users to tell which run has the best %1.</source>
        <translation>测试用户太少，无法判断哪个方案的%1最好。</translation>
    </message>
    <message>
        <source>When new users are included, “%1” is ahead of the baseline “%2” (%3 against %4).</source>
        <translation>计入新用户后，“%1”领先于基线“%2”（%3 对 %4）。</translation>
    </message>
    <message>
        <source>No run has %1.</source>
        <translation>没有方案满足 %1。</translation>
    </message>
    <message>
        <source>Among the runs with %1, these tie for the best: %2 (%3).</source>
        <translation>在 %1 的约束下，以下方案并列最佳：%2（%3）。</translation>
    </message>
    <message>
        <source>Among the runs with %1, the best is %2 (%3).</source>
        <translation>在 %1 的约束下，最佳方案是%2（%3）。</translation>
    </message>
    <message>
        <source>%1 Ignoring the constraints: %2</source>
        <translation>%1若不考虑约束：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Tuned on the test set: results are optimistic.</source>
        <translation>在测试集上调参：结果偏乐观。</translation>
    </message>
    <message>
        <source>The split or the data has changed since the search, so this run may have been tuned on part of the current test set. Run the search again.</source>
        <translation>搜索尝试该方案之后，划分或数据已改变，因此它可能见过部分测试集。请重新搜索。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Every run</source>
        <translation>所有方案</translation>
    </message>
    <message>
        <source>%1 at most %2</source>
        <translation>%1 ≤ %2</translation>
    </message>
    <message>
        <source>%1 at least %2</source>
        <translation>%1 ≥ %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 且 </translation>
    </message>
    <message>
        <source>Time and memory</source>
        <translation>耗时和内存</translation>
    </message>
    <message>
        <source>Measured once on this machine, on the first fold, without cached results from other runs.</source>
        <translation>在本机上用第一折测量一次，未使用其他方案的缓存。</translation>
    </message>
    <message>
        <source>Fit (s)</source>
        <translation>拟合(s)</translation>
    </message>
    <message>
        <source>Rank (s)</source>
        <translation>排序(s)</translation>
    </message>
    <message>
        <source>The time to make the lists of all test users, including re-ranking.</source>
        <translation>生成所有测试用户列表的耗时，含重排。</translation>
    </message>
    <message>
        <source>Model (MB)</source>
        <translation>模型(MB)</translation>
    </message>
    <message>
        <source>The memory that the fitted model uses, excluding the training set.</source>
        <translation>拟合后的模型所占内存，不含训练集。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Each run&apos;s time and memory.</source>
        <translation>各方案的耗时和内存。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>New users</source>
        <translation>新用户</translation>
    </message>
    <message>
        <source>entropy %1</source>
        <translation>熵 %1</translation>
    </message>
    <message>
        <source>Head (top 20%)</source>
        <translation>头部（前 20%）</translation>
    </message>
    <message>
        <source>Middle (next 40%)</source>
        <translation>腰部（中间 40%）</translation>
    </message>
    <message>
        <source>Tail (last 40%)</source>
        <translation>尾部（后 40%）</translation>
    </message>
    <message>
        <source>Profile size</source>
        <translation>历史长度</translation>
    </message>
    <message>
        <source>Taste diversity</source>
        <translation>口味多样性</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>Item popularity</source>
        <translation>物品流行度</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>物品 %1</translation>
    </message>
    <message>
        <source>Test period</source>
        <translation>测试集所在时段</translation>
    </message>
    <message>
        <source>Distribution of exposure</source>
        <translation>曝光分布</translation>
    </message>
    <message>
        <source>returning users; closer to the diagonal is more even</source>
        <translation>老用户；越接近对角线越均匀</translation>
    </message>
    <message>
        <source>closer to the diagonal is more even</source>
        <translation>越接近对角线越均匀</translation>
    </message>
    <message>
        <source>Lorenz curves of item exposure. A run below the training set&apos;s curve favours popular items more than the users do.</source>
        <translation>洛伦兹曲线。位于训练集曲线下方的方案比用户本身更偏向热门物品。</translation>
    </message>
    <message>
        <source>Share of the catalogue, least exposed first</source>
        <translation>物品库占比（曝光最少的在前）</translation>
    </message>
    <message>
        <source>Share of recommendations or interactions</source>
        <translation>占全部推荐或交互的比例</translation>
    </message>
    <message>
        <source>%1 (Gini %2)</source>
        <translation>%1（基尼 %2）</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Perfect equality</source>
        <translation>完全均等</translation>
    </message>
    <message>
        <source>List overlap</source>
        <translation>列表的重合程度</translation>
    </message>
    <message>
        <source>the share of a user&apos;s list that both runs recommend</source>
        <translation>用户列表中两个方案都推荐的比例</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重合度</translation>
    </message>
    <message>
        <source>Pin a second run to see how much the lists overlap.</source>
        <translation>再固定一个方案即可查看列表的重合程度。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>How evenly items are recommended, and how much the runs&apos; lists overlap.</source>
        <translation>物品曝光的均匀程度，以及列表间的重叠程度。</translation>
    </message>
    <message>
        <source>Exposure, on the first fold</source>
        <translation>曝光（第一折）</translation>
    </message>
    <message>
        <source>range across folds</source>
        <translation>各折的范围</translation>
    </message>
    <message>
        <source>Runs compared</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>On the test set, with 95% confidence intervals. The best value in each column is highlighted.</source>
        <translation>基于测试集，附 95% 置信区间。每列的最佳值已标出。</translation>
    </message>
    <message>
        <source>With new users</source>
        <translation>含新用户</translation>
    </message>
    <message>
        <source>%1 over all test users, both new and returning.</source>
        <translation>所有测试用户（含新老用户）的%1。</translation>
    </message>
    <message>
        <source>Differences in %1</source>
        <translation>%1的差异</translation>
    </message>
    <message>
        <source>Differences from the baseline, on the same users. The p-values are Holm-corrected.</source>
        <translation>在相同用户上与基线相比。p 经 Holm 校正。</translation>
    </message>
    <message>
        <source>Differences from the baseline. This metric is not a per-user average, so it has no significance test.</source>
        <translation>与基线相比。此指标不是按用户取均值，因此无法检验。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>The run&apos;s value minus the baseline&apos;s, on the same users. “pt” means percentage points.</source>
        <translation>在相同用户上，该方案的指标减去基线的指标。“点”即百分点。</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>The probability of a difference at least this large if the runs were equally good. Below 0.05 counts as significant.</source>
        <translation>同样好的方案因偶然而出现这么大差异的概率。小于 0.05 即为显著。</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>%1 against the baseline</source>
        <translation>%1与基线对比</translation>
    </message>
    <message>
        <source>Fewer than two runs have a value for this metric.</source>
        <translation>有此指标的方案不足两个。</translation>
    </message>
    <message>
        <source>Pin a second run to see differences.</source>
        <translation>再固定一个方案即可查看差异。</translation>
    </message>
    <message>
        <source>There are no temporal results: %1</source>
        <translation>没有按时间划分的结果：%1</translation>
    </message>
    <message>
        <source>%1 with random and temporal splits</source>
        <translation>随机划分与按时间划分的%1</translation>
    </message>
    <message>
        <source>A random split lets a model learn from the future. The temporal split uses the latest 20% of the interactions as the test set.</source>
        <translation>随机划分会让模型学到未来的信息。按时间划分时，最晚的五分之一记录为测试集。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Temporal</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Temporal results</source>
        <translation>按时间的结果</translation>
    </message>
    <message>
        <source>With a temporal split, which is closer to production: %1</source>
        <translation>按时间划分（更接近实际使用）：%1</translation>
    </message>
    <message>
        <source>Coverage, entropy, Gini and Hamming distance show their minimum and maximum across folds.</source>
        <translation>覆盖率、熵、基尼系数和汉明距离显示其在各折上的最小值和最大值。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Each run&apos;s results, confidence intervals and differences from the baseline.</source>
        <translation>各方案的指标、置信区间和差异。</translation>
    </message>
    <message>
        <source>The same runs under a temporal split, if the data has timestamps and the split is random.</source>
        <translation>带时间的数据采用随机划分时，另列出相同方案在最新数据上的结果。</translation>
    </message>
    <message>
        <source>published</source>
        <translation>文献值</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>%1, agrees</source>
        <translation>%1，一致</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1，不一致</translation>
    </message>
    <message>
        <source>%1 pt for %2</source>
        <translation>%2 %1 个百分点</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Each cell shows the measured value, with the published one below it.</source>
        <translation>每格上方为实测值，下方为文献值。</translation>
    </message>
    <message>
        <source>%1 Values agree if they differ by at most %2.</source>
        <translation>%1“一致”指偏差不超过：%2。</translation>
    </message>
    <message>
        <source>“%1” over “%2”</source>
        <translation>“%1”相对“%2”</translation>
    </message>
    <message>
        <source>%1 of %2 published results agree with the measured ones.</source>
        <translation>%2 个文献值中有 %1 个一致。</translation>
    </message>
    <message>
        <source>Measured and published</source>
        <translation>实测值与文献值</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>文献值</translation>
    </message>
    <message>
        <source>Published results next to the measured ones.</source>
        <translation>文献中的结果与实测结果并列。</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>“%1” minus “%2”</source>
        <translation>“%1”减“%2”</translation>
    </message>
    <message>
        <source>No segment has at least %1 test users.</source>
        <translation>没有分群的测试用户达到 %1 个。</translation>
    </message>
    <message>
        <source>These runs cannot be compared on %1.</source>
        <translation>这些方案无法在%1上对比。</translation>
    </message>
    <message>
        <source>%1 is not a per-user average, so it cannot be divided into segments.</source>
        <translation>%1不是按用户平均的指标，因此无法分群计算。</translation>
    </message>
    <message>
        <source>%1 by segment: %2</source>
        <translation>各分群的%1：%2</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>分群</translation>
    </message>
    <message>
        <source>Click a segment to see its users on the Explain page.</source>
        <translation>点击分群可在“解释”页查看其用户。</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Test size</source>
        <translation>测试交互数</translation>
    </message>
    <message>
        <source>On the first fold.</source>
        <translation>基于第一折。</translation>
    </message>
    <message>
        <source>Each value is followed by its difference from the baseline (* if significant). The baseline is followed by its 95% confidence interval.</source>
        <translation>每个数值后附有它与基线的差异（显著时标 *），基线后附的则是其 95% 置信区间。</translation>
    </message>
    <message>
        <source>Each value is followed by its 95% confidence interval.</source>
        <translation>每个数值后附有其 95% 置信区间。</translation>
    </message>
    <message>
        <source>Returning users only.</source>
        <translation>仅限老用户。</translation>
    </message>
    <message>
        <source>Small segments left out: %1.</source>
        <translation>已略去的小分群：%1。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分群</translation>
    </message>
    <message>
        <source>Results by profile size, item popularity and test period.</source>
        <translation>按用户历史、物品流行度和时段细分的结果。</translation>
    </message>
    <message>
        <source>%1 (current)</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>示例 %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Training interactions: %1, including %2.</source>
        <translation>训练交互 %1 条，包括 %2。</translation>
    </message>
    <message>
        <source>Example users for “%1”</source>
        <translation>“%1”的示例用户</translation>
    </message>
    <message>
        <source>These users are at the quartiles of profile size, and were not selected for the quality of their lists. A hit is an item in the user&apos;s test set.</source>
        <translation>这些用户取自历史长度的各四分位点，并非按列表好坏挑选。命中指物品在该用户的测试集中。</translation>
    </message>
    <message>
        <source>Example users</source>
        <translation>示例用户</translation>
    </message>
    <message>
        <source>The ids, histories and lists of three users. Leave it out if the report must be anonymous.</source>
        <translation>三个用户的 ID、历史和推荐列表。报告须匿名时请勿包含此项。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>A hit is an item in the user&apos;s test set, which the model never saw.</source>
        <translation>命中指物品在该用户的测试集中，模型从未见过测试集。</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>How many positions the re-ranker moved the item from the model&apos;s own ranking.</source>
        <translation>相对于模型的原始顺序，重排器把该物品移动了几位。</translation>
    </message>
    <message>
        <source>Why it moved</source>
        <translation>移动原因</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The number of items in the user&apos;s history.</source>
        <translation>用户历史中的物品数。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>How many items of the list are in the user&apos;s test set. Empty for users without test interactions.</source>
        <translation>列表中出现在该用户测试集里的物品数。没有测试记录则留空。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>How many users the item is recommended to.</source>
        <translation>该物品推荐给了多少用户。</translation>
    </message>
    <message>
        <source>%1, with an edited history</source>
        <translation>%1，基于编辑后的历史</translation>
    </message>
    <message>
        <source>List for user %1</source>
        <translation>用户 %1 的列表</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The model&apos;s score. Before re-ranking, items are ordered by it, highest first.</source>
        <translation>模型的得分。重排之前，得分高的在前。</translation>
    </message>
    <message>
        <source>Old rank</source>
        <translation>原排名</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Its rank before the history was edited.</source>
        <translation>编辑历史之前的排名。</translation>
    </message>
    <message>
        <source>Rank in %1</source>
        <translation>在 %1 中的排名</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未入选</translation>
    </message>
    <message>
        <source>The item&apos;s rank in the list of the run you are comparing with.</source>
        <translation>它在对比方案的列表中的排名。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Categories in history and lists</source>
        <translation>历史与列表的类别分布</translation>
    </message>
    <message>
        <source>The shares of the largest categories in the history and in each list. The closer they are, the higher the satisfaction.</source>
        <translation>主要类别在历史和各列表中的占比。两者越接近，满意度越高。</translation>
    </message>
    <message>
        <source>Category share</source>
        <translation>类别占比</translation>
    </message>
    <message>
        <source>This chart</source>
        <translation>此图表</translation>
    </message>
    <message>
        <source>None of these items has a category.</source>
        <translation>这些物品都没有类别。</translation>
    </message>
    <message>
        <source>Items similar to %1</source>
        <translation>与 %1 相似的物品</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>The similarity to the selected item. Higher means more similar.</source>
        <translation>与所选物品的相似度。越高越相似。</translation>
    </message>
    <message>
        <source>Users whose lists contain %1</source>
        <translation>被推荐 %1 的用户</translation>
    </message>
    <message>
        <source>%1 does not compute item similarities. Models that do: %2.</source>
        <translation>%1 不计算物品相似度。支持的模型：%2。</translation>
    </message>
    <message>
        <source>this user has no interactions</source>
        <translation>该用户没有可依据的记录</translation>
    </message>
    <message>
        <source>%1 (answers simulated from the user&apos;s test interactions)</source>
        <translation>%1（回答根据其测试集模拟）</translation>
    </message>
    <message>
        <source>It has no interactions after filtering, so it is not in the catalogue.</source>
        <translation>筛选后它没有任何记录，因此不在物品库中。</translation>
    </message>
    <message>
        <source>This split recommends only held-out items, and this item is not one of them.</source>
        <translation>此划分只推荐留出的物品，而它不在其中。</translation>
    </message>
    <message>
        <source>The minimum support is %1 training interactions, and it has only %2.</source>
        <translation>最小支持度为 %1 条训练交互，而它只有 %2 条。</translation>
    </message>
    <message>
        <source>It is on the list, at rank %1.</source>
        <translation>它并未落选：在列表中排第 %1 名。</translation>
    </message>
    <message>
        <source>The list was full before the re-ranker reached it.</source>
        <translation>重排器还没轮到它，列表就已排满。</translation>
    </message>
    <message>
        <source>The re-ranker left it out: %1.</source>
        <translation>重排器没有选它：%1。</translation>
    </message>
    <message>
        <source>It occurs only in the test set, so the model is not allowed to use its text.</source>
        <translation>它只出现在测试集中，因此模型不能使用它的文本。</translation>
    </message>
    <message>
        <source>It has no interactions, and such items only fill the slots that the model leaves empty.</source>
        <translation>它没有任何记录，这类物品只能填补模型留下的空位。</translation>
    </message>
    <message>
        <source>the re-ranker&apos;s pool of %1</source>
        <translation>重排器候选池（%1 个）</translation>
    </message>
    <message>
        <source>the top %1</source>
        <translation>前 %1 名</translation>
    </message>
    <message>
        <source>It has the same score as the last item in %1, and lost the tie.</source>
        <translation>它与%1中的最后一个物品同分，并列时落选。</translation>
    </message>
    <message>
        <source>Its score is %1 too low to reach %2.</source>
        <translation>它的得分还差 %1 才能进入%2。</translation>
    </message>
    <message>
        <source>The interview asked about it, so it is left out of the list.</source>
        <translation>引导问答中问到过它，因此不列入列表。</translation>
    </message>
    <message>
        <source>It is already in this user&apos;s history, and lists contain only unseen items.</source>
        <translation>它已在该用户的历史中，而列表只包含未见过的物品。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>订单 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>History of user %1</source>
        <translation>用户 %1 的历史</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Test items of user %1</source>
        <translation>用户 %1 的测试物品</translation>
    </message>
    <message>
        <source>Explaining every list</source>
        <translation>正在解释所有列表</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Zipf fit</source>
        <translation>Zipf 拟合</translation>
    </message>
    <message>
        <source>Zipf exponent %1</source>
        <translation>Zipf 指数 %1</translation>
    </message>
    <message>
        <source>per day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>per %1 days</source>
        <translation>每 %1 天</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>per minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>per hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Each item&apos;s number of interactions against its popularity rank. The steeper the line, the more a few items dominate.</source>
        <translation>各物品的交互数与其排名的关系。线越陡，越集中于少数物品。</translation>
    </message>
    <message>
        <source>Item rank</source>
        <translation>物品排名</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>交互数</translation>
    </message>
    <message>
        <source>User activity</source>
        <translation>用户活跃度</translation>
    </message>
    <message>
        <source>Each user&apos;s number of interactions against their activity rank. The steeper the line, the more a few users dominate.</source>
        <translation>各用户的交互数与其排名的关系。线越陡，越集中于少数用户。</translation>
    </message>
    <message>
        <source>User rank</source>
        <translation>用户排名</translation>
    </message>
    <message>
        <source>The long tail</source>
        <translation>长尾</translation>
    </message>
    <message>
        <source>Gini %1; the top 20% of items have %2 of the interactions</source>
        <translation>基尼系数 %1；前 20% 的物品占 %2 的交互</translation>
    </message>
    <message>
        <source>The cumulative share of interactions that goes to the most popular items. If all items were equally popular, the curve would be the dashed diagonal and the Gini index 0.</source>
        <translation>最热门的物品占全部交互的比例。若所有物品同样流行，则为虚线所示的对角线，基尼系数为 0。</translation>
    </message>
    <message>
        <source>Items, most popular first</source>
        <translation>物品（最热门的在前）</translation>
    </message>
    <message>
        <source>Share of interactions</source>
        <translation>交互占比</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>the most common in the file</source>
        <translation>文件中最常见的</translation>
    </message>
    <message>
        <source>in the file, before any filter</source>
        <translation>文件中的，未经筛选</translation>
    </message>
    <message>
        <source>Every event counts as positive feedback. Choose the event to predict in the split settings.</source>
        <translation>所有事件都视为正反馈。要预测哪种事件在划分设置中选择。</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>How often each rating was given. Every rating counts as positive feedback, however low, unless the minimum rating removes it.</source>
        <translation>各评分出现的次数。无论高低，每条评分都视为正反馈，除非被最低评分筛除。</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>; interactions without a rating: %1</source>
        <translation>；无评分的交互：%1</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The share of interactions and of items in each category. An item can have several categories.</source>
        <translation>各类别所占的交互比例和物品比例。一个物品可属于多个类别。</translation>
    </message>
    <message>
        <source>Share in the category</source>
        <translation>属于该类别的比例</translation>
    </message>
    <message>
        <source>%1: top %2 of %3</source>
        <translation>%1：前 %2/%3</translation>
    </message>
    <message>
        <source>Interactions over time</source>
        <translation>交互量随时间变化</translation>
    </message>
    <message>
        <source>When the interactions took place, including repeats. Bursts and gaps affect a temporal split.</source>
        <translation>交互发生的时间，包含重复交互。激增和空档会影响按时间划分。</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>时间（UTC）</translation>
    </message>
    <message>
        <source>Activity vs. popularity</source>
        <translation>活跃度与流行度</translation>
    </message>
    <message>
        <source>one dot per %1 users</source>
        <translation>每 %1 个用户取一个点</translation>
    </message>
    <message>
        <source>one dot per user</source>
        <translation>每个用户一个点</translation>
    </message>
    <message>
        <source>Each user&apos;s number of interactions against the mean popularity of their items, measured as ln(1 + interactions). A downward trend means that active users go further into the long tail.</source>
        <translation>各用户的交互数与其物品平均流行度（ln(1 + 交互数)）的关系。散点呈下降趋势，说明活跃用户更深入长尾。</translation>
    </message>
    <message>
        <source>Interactions per user</source>
        <translation>用户的交互数</translation>
    </message>
    <message>
        <source>higher means broader taste</source>
        <translation>越高口味越广</translation>
    </message>
    <message>
        <source>The entropy of each user&apos;s category distribution. It is 0 for a single category.</source>
        <translation>各用户类别分布的熵：只有一个类别时为 0。</translation>
    </message>
    <message>
        <source>Category entropy</source>
        <translation>类别分布的熵</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>The mean of ln(1 + interactions) over the user&apos;s items. Lower means more niche taste.</source>
        <translation>该用户各物品的 ln(1 + 交互数) 的均值。越低口味越小众。</translation>
    </message>
    <message>
        <source>The entropy of the user&apos;s category distribution. Higher means broader taste.</source>
        <translation>该用户类别分布的熵。越高口味越广。</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>不足 0.1%</translation>
    </message>
    <message>
        <source>Without interactions, lists cannot be evaluated.</source>
        <translation>没有交互记录，无法评估列表。</translation>
    </message>
    <message>
        <source>The filters leave no interactions.</source>
        <translation>筛选后没有剩余的交互。</translation>
    </message>
    <message>
        <source>The usual fix (%1) would remove all interactions.</source>
        <translation>常用的补救办法（%1）会筛掉所有交互。</translation>
    </message>
    <message>
        <source>%1 This affects only the training set; the test set is unchanged.</source>
        <translation>%1这些只从训练集中移除，测试集保持完整。</translation>
    </message>
    <message>
        <source>%1 Test interactions left: %2.</source>
        <translation>%1剩余测试交互：%2。</translation>
    </message>
    <message>
        <source>Apply a 2-core filter</source>
        <translation>应用 2-core 筛选</translation>
    </message>
    <message>
        <source>%1 row of the file was skipped.</source>
        <translation>已跳过文件中的 %1 行。</translation>
    </message>
    <message>
        <source>%1 rows of the file were skipped.</source>
        <translation>已跳过文件中的 %1 行。</translation>
    </message>
    <message>
        <source>Change the import…</source>
        <translation>更改导入设置…</translation>
    </message>
    <message>
        <source>The import notes give the reasons.</source>
        <translation>原因见导入说明。</translation>
    </message>
    <message>
        <source>Skipped rows of guests, who have a session or a basket but no user: %1.</source>
        <translation>已跳过的访客行（有会话或购物篮，但没有用户）：%1。</translation>
    </message>
    <message>
        <source>Keep guests as users</source>
        <translation>将访客保留为用户</translation>
    </message>
    <message>
        <source>Each such session or basket becomes a user. Models learn more about what goes together, and more test users are new.</source>
        <translation>每个这样的会话或购物篮都成为一个用户。模型能更好地学到哪些物品常在一起，测试用户中的新用户也会更多。</translation>
    </message>
    <message>
        <source>The test set has too few interactions (%1) to tell runs apart.</source>
        <translation>测试交互太少（%1 条），不足以区分各方案。</translation>
    </message>
    <message>
        <source>Hold out more, loosen the filters, or get a longer log.</source>
        <translation>请增加留出量、放宽筛选条件，或使用时间更长的日志。</translation>
    </message>
    <message>
        <source>With a temporal split, the k-core filter and the limit on interactions per user apply only to the training set, which keeps %1 users, %2 items and %3 interactions.</source>
        <translation>按时间划分时，k-core 筛选和每用户交互数上限仅作用于训练集。训练集保留 %1 个用户、%2 个物品和 %3 条交互。</translation>
    </message>
    <message>
        <source>The test set is not filtered, so users and items dropped from the training set count as new. The other counts here apply both filters to the whole data set, as exported lists do.</source>
        <translation>测试集保持完整，被剔除的用户和物品在其中算作新用户和新物品。此处的其他计数针对全部数据，筛选方式与导出列表时相同。</translation>
    </message>
    <message>
        <source>Every kind of event counts as a hit, and %1 of the interactions are “%2”.</source>
        <translation>所有事件都算作命中，而 %1 的交互是“%2”。</translation>
    </message>
    <message>
        <source>Choose the event to predict in the split settings.</source>
        <translation>请在划分设置中选择要预测的事件。</translation>
    </message>
    <message>
        <source>Predict “%1”</source>
        <translation>预测“%1”</translation>
    </message>
    <message>
        <source>Keeps %1 of the %2 test interactions. Training still uses every event.</source>
        <translation>%2 条测试交互将剩下 %1 条。训练时仍使用所有事件。</translation>
    </message>
    <message>
        <source>%1 interaction repeats a user-item pair and was merged.</source>
        <translation>有 %1 条交互的用户-物品对重复，已合并。</translation>
    </message>
    <message>
        <source>%1 interactions repeat a user-item pair and were merged.</source>
        <translation>有 %1 条交互的用户-物品对重复，已合并。</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>允许重复</translation>
    </message>
    <message>
        <source>Test interactions added: %1. Lists may then contain items that the user has already seen, which are easy to predict.</source>
        <translation>新增测试交互：%1。此后列表可包含用户见过的物品，而这些很容易猜中。</translation>
    </message>
    <message>
        <source>Users with a single item: %1 (%2). They add no co-occurrences, and cannot be in both the training set and the test set.</source>
        <translation>只有一个物品的用户：%1（%2）。他们不产生任何共现，也无法同时出现在训练集和测试集中。</translation>
    </message>
    <message>
        <source>Of the %1 test interactions, %2 are from new users and another %3 are on new items. These users and items have no training interactions.</source>
        <translation>%1 条测试交互中，%2 来自新用户，另有 %3 涉及新物品。这些用户和物品没有训练交互。</translation>
    </message>
    <message>
        <source>%1 Of the test interactions, %2 would still be cold-start cases.</source>
        <translation>%1测试交互中仍会有 %2 属于冷启动。</translation>
    </message>
    <message>
        <source>A k-core filter would not help: %1 would still be cold-start cases.</source>
        <translation>k-core 筛选无济于事：仍会有 %1 属于冷启动。</translation>
    </message>
    <message>
        <source>Users with over %1 interactions: %2. The median is %3 and the maximum is %4, so they may be bots or shared accounts.</source>
        <translation>交互超过 %1 条的用户：%2。中位数为 %3，最多达 %4，因此他们可能是机器人或共用账号。</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>剔除他们</translation>
    </message>
    <message>
        <source>Items with a single user: %1 (%2). Two such items look identical if they have the same user.</source>
        <translation>只有一个用户的物品：%1（%2）。两个这样的物品只要用户相同，就会显得完全一样。</translation>
    </message>
    <message>
        <source>Use ItemCF with shrinkage %1</source>
        <translation>使用 ItemCF，收缩设为 %1</translation>
    </message>
    <message>
        <source>Removes no interactions. Lists will have more popular items and cover less of the catalogue.</source>
        <translation>不移除任何交互。列表会更偏热门，对物品库的覆盖更少。</translation>
    </message>
    <message>
        <source>No item has categories, so satisfaction and re-ranking are unavailable. If your item file has categories, choose their column in the import settings.</source>
        <translation>没有物品带有类别，因此无法计算满意度，也无法重排。如果物品文件中有类别，请在导入时指定其所在的列。</translation>
    </message>
    <message>
        <source>Items without %3: %1 (%2). Satisfaction and re-ranking ignore them.</source>
        <translation>缺少 %3 的物品：%1（%2）。计算满意度和重排时会略过它们。</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Removes no interactions.</source>
        <translation>不移除任何交互。</translation>
    </message>
    <message>
        <source>Removes nothing.</source>
        <translation>不移除任何内容。</translation>
    </message>
    <message>
        <source>Removes %1 (%2), %3 and %4.</source>
        <translation>将移除 %1（%2）、%3和 %4。</translation>
    </message>
    <message>
        <source>%1 user</source>
        <translation>%1 个用户</translation>
    </message>
    <message>
        <source>%1 users</source>
        <translation>%1 个用户</translation>
    </message>
    <message>
        <source>%1 item</source>
        <translation>%1 个物品</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 个物品</translation>
    </message>
    <message>
        <source>An A/B test needs 2 to 26 runs, but this one has %1.</source>
        <translation>A/B 测试需要 2 到 26 个方案，现有 %1 个。</translation>
    </message>
    <message>
        <source>“%1” cannot be tested against “%2”: the test needs at least two users in each group, and outcomes that vary.</source>
        <translation>无法检验“%1”与“%2”的差异：每组至少需要两个用户，且结果不能全都相同。</translation>
    </message>
    <message>
        <source>%1, with a 95% confidence interval of %2</source>
        <translation>%1，95% 置信区间为 %2</translation>
    </message>
    <message>
        <source>a difference of %1</source>
        <translation>差值为 %1</translation>
    </message>
    <message>
        <source>“%1” is not significantly different from “%2” (%3).</source>
        <translation>“%1”与“%2”没有显著差异（%3）。</translation>
    </message>
    <message>
        <source>“%1” is significantly higher than “%2”: %3.</source>
        <translation>“%1”显著高于“%2”：%3。</translation>
    </message>
    <message>
        <source>“%1” is significantly lower than “%2”: %3.</source>
        <translation>“%1”显著低于“%2”：%3。</translation>
    </message>
    <message>
        <source>Do not rely on this test until you know why the group sizes differ from the plan.</source>
        <translation>在查明各组人数异常的原因之前，请勿采信此测试。</translation>
    </message>
    <message>
        <source>To detect a lift of %1 with 80% power, each group needs %2 users.</source>
        <translation>要以 80% 的功效检测出 %1 的提升，每组需要 %2 个用户。</translation>
    </message>
    <message>
        <source>%1: the sum of %2 per user. Sample ratio check: p %3.</source>
        <translation>%1：每个用户的 %2 总和。样本比例检验：p %3。</translation>
    </message>
    <message>
        <source>%1: the mean of %2 per user. Sample ratio check: p %3.</source>
        <translation>%1：每个用户的 %2 均值。样本比例检验：p %3。</translation>
    </message>
    <message>
        <source>Mean outcome by group</source>
        <translation>各组的平均结果</translation>
    </message>
    <message>
        <source>with 95% confidence intervals</source>
        <translation>附 95% 置信区间</translation>
    </message>
    <message>
        <source>Sum of %1 per user</source>
        <translation>每个用户的 %1 总和</translation>
    </message>
    <message>
        <source>Mean of %1 per user</source>
        <translation>每个用户的 %1 均值</translation>
    </message>
    <message>
        <source>planned share</source>
        <translation>计划占比</translation>
    </message>
    <message>
        <source>%1, planned %2</source>
        <translation>%1，计划 %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The mean over the group&apos;s users. Each user counts once.</source>
        <translation>对该组用户取均值，每人只计一次。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>The group&apos;s mean divided by the control&apos;s mean, minus 1.</source>
        <translation>该组均值除以对照组均值，再减 1。</translation>
    </message>
    <message>
        <source>Outcomes by group</source>
        <translation>各组结果</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组别</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Welch&apos;s t-test against the control.</source>
        <translation>与对照组做 Welch t 检验。</translation>
    </message>
    <message>
        <source>Holm&apos;s p</source>
        <translation>Holm p</translation>
    </message>
    <message>
        <source>The p-value with Holm&apos;s correction for the number of groups. Significance is decided by this value.</source>
        <translation>已按组数校正。结论以此为准。</translation>
    </message>
    <message>
        <source>A/B test</source>
        <translation>A/B 测试</translation>
    </message>
    <message>
        <source>Sample ratio mismatch: the group sizes differ from the planned shares (chi-square p %1). Either the actual shares were different, or users were lost from one group.</source>
        <translation>样本比例失衡：各组人数偏离计划占比（卡方检验 p %1）。可能实际占比与计划不同，也可能某一组丢失了用户。</translation>
    </message>
    <message>
        <source>Users needed in each group</source>
        <translation>每组所需用户数</translation>
    </message>
    <message>
        <source>for 80% power at the 5% level, with equal groups</source>
        <translation>功效 80%，显著性水平 5%，各组人数相等</translation>
    </message>
    <message>
        <source>Minimum detectable effect</source>
        <translation>最小可检测效应</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>The smallest group has %1 users, which is enough.</source>
        <translation>最小的组有 %1 人，已足够。</translation>
    </message>
    <message>
        <source>The smallest group has %1 users, which is too few.</source>
        <translation>最小的组有 %1 人，还不够。</translation>
    </message>
    <message>
        <source>To detect a lift of %1, each group needs %2 users. %3</source>
        <translation>要检测出 %1 的提升，每组需要 %2 个用户。%3</translation>
    </message>
    <message>
        <source>Smallest group</source>
        <translation>最小的组</translation>
    </message>
    <message>
        <source>A/B outcomes</source>
        <translation>A/B 结果</translation>
    </message>
    <message>
        <source>Compares the outcomes of the groups.</source>
        <translation>各组的实际表现。</translation>
    </message>
    <message>
        <source>No outcome log has been opened.</source>
        <translation>尚未打开结果日志。</translation>
    </message>
    <message>
        <source>The log has no group &quot;%1&quot;. Its groups are: %2.</source>
        <translation>日志中没有“%1”组。现有的组：%2。</translation>
    </message>
    <message>
        <source>Outcomes are too rare for Welch&apos;s test, so &quot;%1&quot; is tested with a pooled variance.</source>
        <translation>结果太稀少，不适用 Welch 检验，因此“%1”改用合并方差检验。</translation>
    </message>
    <message>
        <source>The rate of a yes/no outcome cannot exceed 1. For amounts or counts, also give the standard deviation across users.</source>
        <translation>“是/否”型的比率不能超过 1。若是金额或次数，请同时给出用户间的标准差。</translation>
    </message>
    <message>
        <source>The result depends on whether a user&apos;s outcome is the sum or the mean of their rows, and the column name %1 does not say which. Choose the sum for an amount, or the mean for a rate.</source>
        <translation>结论取决于用户的结果取各行之和还是均值，而列名 %1 没有说明是哪一种。金额等数量请选总和，比率请选均值。</translation>
    </message>
    <message>
        <source>Give --outcome sum or --outcome mean.</source>
        <translation>请指定 --outcome sum 或 --outcome mean。</translation>
    </message>
    <message>
        <source>An attack adds interactions to its target, but this split recommends only items that have none. Choose another split.</source>
        <translation>攻击会给目标物品添加记录，而此划分只推荐没有记录的物品。请改用其他划分。</translation>
    </message>
    <message>
        <source>A nuke attack gives the target the lowest rating, but this data has no ratings. Only a push attack is possible.</source>
        <translation>打压攻击靠的是给最低分，而此数据没有评分。虚假记录在这里只能推高物品。</translation>
    </message>
    <message>
        <source>Item &quot;%1&quot; has no interactions after filtering, so it is not in the catalogue. Choose another target.</source>
        <translation>筛选后物品“%1”没有任何记录，因此不在物品库中。请改选其他目标。</translation>
    </message>
    <message>
        <source>The data has no item &quot;%1&quot;. Choose another target.</source>
        <translation>数据中没有物品“%1”。请改选其他目标。</translation>
    </message>
    <message>
        <source>In %1 of the %2 fake profiles, the filters remove the interaction with the target.</source>
        <translation>%2 个虚假用户中，有 %1 个针对目标的记录被筛选掉了。</translation>
    </message>
    <message>
        <source>Models that do not predict ratings treat every interaction as positive, so the nuke attack acts as a push on these runs: %1.</source>
        <translation>不预测评分的模型会把任何记录都当作兴趣，因此以下方案会把打压当成推高：%1。</translation>
    </message>
    <message>
        <source>%1 fake profile</source>
        <translation>%1 个虚假用户</translation>
    </message>
    <message>
        <source>%1 fake profiles</source>
        <translation>%1 个虚假用户</translation>
    </message>
    <message>
        <source>Every user has already interacted with “%1”, so its exposure cannot change.</source>
        <translation>所有用户都已交互过“%1”，因此其曝光无从改变。</translation>
    </message>
    <message>
        <source>The filters remove this attack before any model sees it, so it says nothing about the runs&apos; robustness.</source>
        <translation>筛选条件在模型看到之前就拦下了这次攻击，因此无法据此评价各方案。</translation>
    </message>
    <message>
        <source>With %1, the exposure of “%2” does not change for any run.</source>
        <translation>加入 %1后，“%2”的曝光在所有方案下都没有变化。</translation>
    </message>
    <message>
        <source>With %1, %3 tie for the largest change in the exposure of “%2”.</source>
        <translation>加入 %1 后，%3 并列使“%2”的曝光变化最大。</translation>
    </message>
    <message>
        <source>With %1, the exposure of “%2” changes most for “%3”: from %4 of the lists to %5.</source>
        <translation>加入 %1后，“%2”在“%3”下变化最大：攻击前出现在 %4 的列表中，攻击后为 %5。</translation>
    </message>
    <message>
        <source>With %1, the exposure of “%2” for “%3” goes from %4 of the lists to %5.</source>
        <translation>加入%1后，“%2”在“%3”中的曝光从 %4 的列表变为 %5。</translation>
    </message>
    <message>
        <source>Exposure of %1</source>
        <translation>%1 的曝光</translation>
    </message>
    <message>
        <source>with fake profiles; flatter is more robust</source>
        <translation>加入虚假用户；越平缓越鲁棒</translation>
    </message>
    <message>
        <source>The share of real users whose list contains the target, among those who have not interacted with it.</source>
        <translation>未交互过目标的真实用户中，列表含有目标的比例。</translation>
    </message>
    <message>
        <source>Fake profiles</source>
        <translation>虚假用户</translation>
    </message>
    <message>
        <source>Share of lists</source>
        <translation>列表占比</translation>
    </message>
    <message>
        <source>Simulated nuke attack: %1 profiles with %2 filler items each. Training interactions of the target: %3. Users who have not interacted with it: %4.</source>
        <translation>模拟打压攻击：%1类虚假用户，每个有 %2 个填充物品。目标的训练交互数：%3。未交互过它的用户：%4。</translation>
    </message>
    <message>
        <source>Simulated push attack: %1 profiles with %2 filler items each. Training interactions of the target: %3. Users who have not interacted with it: %4.</source>
        <translation>模拟推高攻击：%1类虚假用户，每个有 %2 个填充物品。目标的训练交互数：%3。未交互过它的用户：%4。</translation>
    </message>
    <message>
        <source>Before and after the attack</source>
        <translation>攻击前后</translation>
    </message>
    <message>
        <source>Exposure after</source>
        <translation>攻击后曝光</translation>
    </message>
    <message>
        <source>Exposure before</source>
        <translation>攻击前曝光</translation>
    </message>
    <message>
        <source>Change in precision</source>
        <translation>准确率变化</translation>
    </message>
    <message>
        <source>How much the attack changes precision, over all test users.</source>
        <translation>攻击使所有测试用户的准确率变化了多少。</translation>
    </message>
    <message>
        <source>Prediction shift</source>
        <translation>预测偏移</translation>
    </message>
    <message>
        <source>The change in the target&apos;s mean predicted rating.</source>
        <translation>目标的平均预测评分的变化。</translation>
    </message>
    <message>
        <source>A list from %1</source>
        <translation>%1 下的一份列表</translation>
    </message>
    <message>
        <source>Robustness to fake profiles</source>
        <translation>对虚假用户的鲁棒性</translation>
    </message>
    <message>
        <source>User %1 with %2</source>
        <translation>%2 下的用户 %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>攻击前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>攻击后</translation>
    </message>
    <message>
        <source>One of the lists that changed. A star marks the target.</source>
        <translation>发生变化的列表之一。星号标出目标。</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>鲁棒性</translation>
    </message>
    <message>
        <source>How much fake profiles change an item&apos;s exposure.</source>
        <translation>虚假用户对物品曝光的影响有多大。</translation>
    </message>
    <message>
        <source>This many fake interactions</source>
        <translation>这么多虚假记录</translation>
    </message>
    <message>
        <source>Use fewer fake profiles or filler items.</source>
        <translation>请减少虚假用户数或填充物品数。</translation>
    </message>
    <message>
        <source>Freshness (SSD)</source>
        <translation>新鲜度（SSD）</translation>
    </message>
    <message>
        <source>higher is fresher</source>
        <translation>越高越新鲜</translation>
    </message>
    <message>
        <source>The share of a list that appeared in none of that user&apos;s earlier lists, averaged over the users who had an earlier list.</source>
        <translation>列表中未在该用户以往列表里出现过的物品比例，只统计以往有过列表的用户。</translation>
    </message>
    <message>
        <source>A replay needs timestamps, and this data has none. Open data with a time column, or give a column the Time role in the import settings.</source>
        <translation>回放需要每条交互的时间，而此数据没有时间。请打开带时间列的数据，或在导入时将某列指定为时间。</translation>
    </message>
    <message>
        <source>A replay uses each period as a test set. Open the data without its test file.</source>
        <translation>回放会从每个时段自行生成测试集。请在打开数据时不带测试文件。</translation>
    </message>
    <message>
        <source>A replay needs %1 to %2 periods, and by the calendar this data has %3. Divide it in another way, or filter it by date.</source>
        <translation>回放需要 %1 到 %2 个时段，而按日历划分，这份数据有 %3 个。请换一种划分方式，或按日期筛选。</translation>
    </message>
    <message>
        <source>No run has a value of %1 for %2.</source>
        <translation>对于%2，没有方案得出%1。</translation>
    </message>
    <message>
        <source>There are too few hits to tell which run has the best %1 over time.</source>
        <translation>命中太少，无法判断哪个方案随时间的%1最好。</translation>
    </message>
    <message>
        <source>Over time, %1 tie for the best mean %2 for %3, at %4.</source>
        <translation>按时间回放，%1 在%3上的平均%2并列，均为 %4。</translation>
    </message>
    <message>
        <source>Over time, “%1” has the best mean %2 for %3: %4, against %5 with a random split.</source>
        <translation>按时间回放，“%1”对%3的平均%2最好，为 %4；随机划分下则为 %5。</translation>
    </message>
    <message>
        <source>If it is retrained only every %1 periods, it scores %2.</source>
        <translation>若每 %1 个时段才重新训练一次，则为 %2。</translation>
    </message>
    <message>
        <source>A random split would rank “%1” first.</source>
        <translation>随机划分会选出“%1”。</translation>
    </message>
    <message>
        <source>Periods skipped because the filters leave no training data before them: %1.</source>
        <translation>筛选后没有可用的训练集，因而跳过的时段数：%1。</translation>
    </message>
    <message>
        <source>The fallback fills %1 of the list slots of “%2”.</source>
        <translation>“%2”有 %1 的推荐位由兜底填充。</translation>
    </message>
    <message>
        <source>“%1” does not score new items in periods where they account for many interactions. They are in the catalogue only because they occur in the test set, so scoring them would leak it.</source>
        <translation>在新物品占很多交互的时段，“%1”不为新物品打分。它们只因出现在测试集中才进入物品库，为其打分会泄露测试集。</translation>
    </message>
    <message>
        <source>In “%1”, new users&apos; answers are simulated from their test interactions.</source>
        <translation>在“%1”中，新用户的回答根据其测试集记录模拟。</translation>
    </message>
    <message>
        <source>These runs have fewer than %1 hits over all periods, too few for a reliable result: %2.</source>
        <translation>以下方案所有时段的命中合计不足 %1 次，无法判断：%2。</translation>
    </message>
    <message>
        <source>%1 by period</source>
        <translation>各时段的%1</translation>
    </message>
    <message>
        <source>%1; dashed: retrained every %2 periods</source>
        <translation>%1；虚线：每 %2 个时段重新训练一次</translation>
    </message>
    <message>
        <source>%1, without retraining</source>
        <translation>%1，不重新训练</translation>
    </message>
    <message>
        <source>No user is tested in two periods, so there are no earlier lists to compare with.</source>
        <translation>没有用户在两个时段中都被评估，因此都没有之前的列表。</translation>
    </message>
    <message>
        <source>No period has a value of this metric for %1.</source>
        <translation>对于%1，没有时段得出此指标。</translation>
    </message>
    <message>
        <source>New users and items</source>
        <translation>新用户与新物品</translation>
    </message>
    <message>
        <source>The share of each period&apos;s test interactions whose user or item has no earlier interaction.</source>
        <translation>各时段的测试集中，用户或物品此前没有记录的交互所占的比例。</translation>
    </message>
    <message>
        <source>New items</source>
        <translation>新物品</translation>
    </message>
    <message>
        <source>Mean %1 for %2</source>
        <translation>%2的平均%1</translation>
    </message>
    <message>
        <source>The value in the previous column minus the Replay value.</source>
        <translation>前一列的值减去回放的值。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>The unweighted mean over the periods, with retraining before each period.</source>
        <translation>各时段的简单平均，每个时段之前都重新训练。</translation>
    </message>
    <message>
        <source>Without retraining</source>
        <translation>不重新训练</translation>
    </message>
    <message>
        <source>The mean over the periods, with retraining only every %1 periods.</source>
        <translation>各时段的平均值，但每 %1 个时段才重新训练一次。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Random split</source>
        <translation>随机划分</translation>
    </message>
    <message>
        <source>The test set is as large as one period, but is sampled from the whole time span.</source>
        <translation>测试集大小与一个时段相同，从全部时间中抽取。</translation>
    </message>
    <message>
        <source>Random-split inflation</source>
        <translation>随机划分的虚高</translation>
    </message>
    <message>
        <source>Freshness</source>
        <translation>新鲜度</translation>
    </message>
    <message>
        <source>returning users</source>
        <translation>老用户</translation>
    </message>
    <message>
        <source>all test users</source>
        <translation>所有测试用户</translation>
    </message>
    <message>
        <source>Start of the period</source>
        <translation>时段起点</translation>
    </message>
    <message>
        <source>%1 periods, each predicted from the earlier ones. New users have %2 of the test interactions, and new items %3.</source>
        <translation>共 %1 期，每期都用此前各期来预测。测试交互中，新用户占 %2，新物品占 %3。</translation>
    </message>
    <message>
        <source>Replay over time</source>
        <translation>按时间回放</translation>
    </message>
    <message>
        <source>Each period is evaluated with a model trained on all earlier interactions.</source>
        <translation>每个时段都用此前全部记录训练的模型来评估。</translation>
    </message>
    <message>
        <source>Because you picked %1</source>
        <translation>因为你选了 %1</translation>
    </message>
    <message>
        <source>People with similar picks also chose it</source>
        <translation>和你选择相似的人也选了它</translation>
    </message>
    <message>
        <source>It matches the taste shown by your picks</source>
        <translation>符合你的选择所体现的口味</translation>
    </message>
    <message>
        <source>People rate it highly</source>
        <translation>大家评价不错</translation>
    </message>
    <message>
        <source>Many people chose it</source>
        <translation>很多人都选了它</translation>
    </message>
    <message>
        <source>Something to try</source>
        <translation>不妨一试</translation>
    </message>
    <message>
        <source>A survey compares two runs. Pin a second one on the Tune page.</source>
        <translation>问卷需要对比两个方案。请在“调参”页再固定一个。</translation>
    </message>
    <message>
        <source>Lists from a file cannot be used in a survey, because participants are not in the file. Choose another run.</source>
        <translation>参与者不在数据中，来自文件的列表无法为其推荐。请改选其他方案。</translation>
    </message>
    <message>
        <source>Preferred</source>
        <translation>更喜欢</translation>
    </message>
    <message>
        <source>Trusted more</source>
        <translation>更信任</translation>
    </message>
    <message>
        <source>Novelty</source>
        <translation>新颖度</translation>
    </message>
    <message>
        <source>Serendipity</source>
        <translation>惊喜度</translation>
    </message>
    <message>
        <source>There are too few participants to tell how reasons affect trust: %1 saw reasons and %2 did not.</source>
        <translation>%1 人看到了推荐理由，%2 人没有看到，人数太少，无法判断推荐理由对信任度的影响。</translation>
    </message>
    <message>
        <source>On a scale of 1 to 5, trust is %1 among the %2 who saw reasons, and %3 among the %4 who did not</source>
        <translation>按 1 到 5 分计，看到推荐理由的 %2 人信任度为 %1，没有看到的 %4 人为 %3</translation>
    </message>
    <message>
        <source>%1. The answers do not vary, so no significance test is possible.</source>
        <translation>%1，数据没有波动，无法检验。</translation>
    </message>
    <message>
        <source>%1: a significant difference (95% CI %2 to %3).</source>
        <translation>%1：差异显著（95% 置信区间 %2 至 %3）。</translation>
    </message>
    <message>
        <source>%1: no significant difference (95% CI %2 to %3).</source>
        <translation>%1：没有显著差异（95% 置信区间 %2 至 %3）。</translation>
    </message>
    <message>
        <source>%1 response is too few for a conclusion. Collect at least %2.</source>
        <translation>%1 份答卷太少，无法判断。请至少收集 %2 份。</translation>
    </message>
    <message>
        <source>%1 responses are too few for a conclusion. Collect at least %2.</source>
        <translation>%1 份答卷太少，无法判断。请至少收集 %2 份。</translation>
    </message>
    <message>
        <source>%1 to %2, with %3 undecided</source>
        <translation>%1 比 %2，另有 %3 人未表态</translation>
    </message>
    <message>
        <source>Participants significantly prefer “%1”: the vote is %2. %3</source>
        <translation>参与者显著更喜欢“%1”，票数为 %2。%3</translation>
    </message>
    <message>
        <source>Neither list is significantly preferred: the vote for “%1” is %2. %3</source>
        <translation>两个列表的偏好没有显著差异：“%1”的票数为 %2。%3</translation>
    </message>
    <message>
        <source>Responses on %1: %2. Novelty is the share of items that a participant did not know. Serendipity is the share that they did not know and would try.</source>
        <translation>%1 上的答卷：%2 份。新颖度是参与者原本不知道的物品占比；惊喜度是原本不知道且愿意尝试的物品占比。</translation>
    </message>
    <message>
        <source>Survey results</source>
        <translation>问卷结果</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答数</translation>
    </message>
    <message>
        <source>Participants who chose neither list are not counted.</source>
        <translation>不含两个列表都未选的人。</translation>
    </message>
    <message>
        <source>An exact sign test for the choices, and a paired t-test for the shares of items.</source>
        <translation>选择题用精确符号检验，物品占比用配对 t 检验。</translation>
    </message>
    <message>
        <source>What participants said</source>
        <translation>参与者的评价</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Blind survey</source>
        <translation>盲测问卷</translation>
    </message>
    <message>
        <source>There are no responses yet.</source>
        <translation>还没有答卷。</translation>
    </message>
    <message>
        <source>“%1” against “%2”</source>
        <translation>“%1”对“%2”</translation>
    </message>
    <message>
        <source>Participants compare two lists without knowing which run made which.</source>
        <translation>参与者在不知来源的情况下比较两个列表。</translation>
    </message>
    <message>
        <source>Each topic&apos;s most likely words and most typical items; largest topic first</source>
        <translation>每个主题列出概率最高的词及最相关的物品；最大的主题在前</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>The topic&apos;s share of all words in all items.</source>
        <translation>占所有物品全部词的比例。</translation>
    </message>
    <message>
        <source>The items with the highest share of users who have each value</source>
        <translation>具有各取值的用户占比最高的物品</translation>
    </message>
    <message>
        <source>Top items by attribute value</source>
        <translation>各取值偏好的物品</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The largest groups</source>
        <translation>最大的群体</translation>
    </message>
    <message>
        <source>Scores are sums of counts, so a large group outweighs a small one.</source>
        <translation>得分是计数之和，因此大群体的影响大于小群体。</translation>
    </message>
    <message>
        <source>Training users</source>
        <translation>训练用户</translation>
    </message>
    <message>
        <source>No attribute is in use.</source>
        <translation>未使用任何属性。</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>喜欢</translation>
    </message>
    <message>
        <source>Dislike</source>
        <translation>不喜欢</translation>
    </message>
    <message>
        <source>Don&apos;t know</source>
        <translation>不了解</translation>
    </message>
    <message>
        <source>Each answer, and what is asked next</source>
        <translation>每个回答及其后的问题</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>done</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Interview tree</source>
        <translation>引导问答树</translation>
    </message>
    <message>
        <source>Answer and next question</source>
        <translation>回答及下一个问题</translation>
    </message>
    <message>
        <source>The number of training users who would give this answer.</source>
        <translation>会这样回答的训练用户。</translation>
    </message>
    <message>
        <source>User dendrogram</source>
        <translation>用户聚类树</translation>
    </message>
    <message>
        <source>drag the line to cut it; clusters: %1</source>
        <translation>拖动直线来切分；簇数：%1</translation>
    </message>
    <message>
        <source>The last merges of the hierarchical clustering. Each is drawn at the mean distance between the two clusters it joins.</source>
        <translation>聚类的最后几次合并，各自位于所合并两侧的平均距离处。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>There are too few users with ratings to cluster.</source>
        <translation>有评分的用户太少，无法聚类。</translation>
    </message>
    <message>
        <source>the cut is below the visible range; clusters: %1</source>
        <translation>切分线低于所示部分；簇数：%1</translation>
    </message>
    <message>
        <source>Users: %1</source>
        <translation>用户数：%1</translation>
    </message>
    <message>
        <source>Finding the neighbours</source>
        <translation>正在查找近邻</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Training interactions</source>
        <translation>训练交互数</translation>
    </message>
    <message>
        <source>one dot per item</source>
        <translation>每个物品一个点</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>lower is a better fit to the training set</source>
        <translation>越低对训练集拟合越好</translation>
    </message>
    <message>
        <source>The loss that training minimises, by epoch. It keeps falling even after the model starts to overfit.</source>
        <translation>训练所最小化的量，按轮次显示。即使模型已过拟合，它仍会下降。</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>验证集上的%1</translation>
    </message>
    <message>
        <source>A second model is trained on part of the training set and validated on the rest, never on the test set. It has less data, so its values are worse than those on the Tune page. Click a point to stop training at that epoch.</source>
        <translation>用部分训练集另行拟合，并在其余部分上评估，不涉及测试集。由于两部分的数据都更少，数值会比“调参”页的差。点击某个点可让训练在该处停止。</translation>
    </message>
    <message>
        <source>the same in every epoch under this split</source>
        <translation>在此划分下每轮都相同</translation>
    </message>
    <message>
        <source>%1; best in epoch %2</source>
        <translation>%1；第 %2 轮最佳</translation>
    </message>
    <message>
        <source>Splitting the training set again in this way leaves an empty validation set.</source>
        <translation>训练集按此方式再次划分后，没有可用于验证的数据。</translation>
    </message>
    <message>
        <source>User map</source>
        <translation>用户分布图</translation>
    </message>
    <message>
        <source>Item map</source>
        <translation>物品分布图</translation>
    </message>
    <message>
        <source>Component %1 (%2)</source>
        <translation>主成分 %1（%2）</translation>
    </message>
    <message>
        <source>Users by cluster</source>
        <translation>各簇的用户</translation>
    </message>
    <message>
        <source>the %1 with the most interactions</source>
        <translation>交互最多的 %1 个</translation>
    </message>
    <message>
        <source>The first two principal components of the latent factors. Each axis shows its share of the variance. Users are coloured by cluster or by their main category. An item in several of the legend&apos;s categories takes the colour of the rarest.</source>
        <translation>隐因子的前两个主成分，各自标有方差占比。用户按所在簇或最主要的类别着色，物品按所示类别中最少见的一个着色。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>簇 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Each factor&apos;s top items, then its bottom items; strongest factor first</source>
        <translation>每个因子列出权重最高的物品，其下为最低的；最强的因子在前</translation>
    </message>
    <message>
        <source>Latent factors</source>
        <translation>隐因子</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>隐因子</translation>
    </message>
    <message>
        <source>Top items</source>
        <translation>权重最高物品</translation>
    </message>
    <message>
        <source>Bottom items</source>
        <translation>权重最低物品</translation>
    </message>
    <message>
        <source>No category preference</source>
        <translation>无类别偏好</translation>
    </message>
    <message>
        <source>Add an item file with categories to see taste</source>
        <translation>分析口味需要含类别的物品文件</translation>
    </message>
    <message>
        <source>The largest %1 of %2</source>
        <translation>%2 个中最大的 %1 个</translation>
    </message>
    <message>
        <source>Each cluster&apos;s over-represented categories, and the items it rates higher than other clusters do</source>
        <translation>各簇哪些类别多于整体，哪些评分高于其他簇</translation>
    </message>
    <message>
        <source>%1 +%2%</source>
        <translation>%1 +%2%</translation>
    </message>
    <message>
        <source>Taste</source>
        <translation>口味</translation>
    </message>
    <message>
        <source>Favourite items</source>
        <translation>偏爱的物品</translation>
    </message>
    <message>
        <source>to each user&apos;s %1 nearest neighbours</source>
        <translation>与每个用户的 %1 个近邻</translation>
    </message>
    <message>
        <source>to each item&apos;s %1 nearest neighbours</source>
        <translation>与每个物品的 %1 个近邻</translation>
    </message>
    <message>
        <source>%1; %2 outside the axis range</source>
        <translation>%1；%2 个超出范围</translation>
    </message>
    <message>
        <source>Neighbour similarity</source>
        <translation>近邻相似度</translation>
    </message>
    <message>
        <source>The distribution of similarities to the nearest neighbours. A spike at the high end comes from pairs with very few interactions.</source>
        <translation>最高相似度的分布。顶端的尖峰来自交互极少的配对。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>The training set has no co-occurrences.</source>
        <translation>训练集中没有任何共现。</translation>
    </message>
    <message>
        <source>Hubness vs. interactions</source>
        <translation>枢纽度与交互数</translation>
    </message>
    <message>
        <source>The in-degree counts how often a user or item is a nearest neighbour of another. If it rises steeply with the number of interactions, the lists will favour popular items.</source>
        <translation>入度是一个用户或物品被列为近邻的次数。若它随交互数陡增，列表就会偏热门。</translation>
    </message>
    <message>
        <source>In-degree</source>
        <translation>入度</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>How often each is one of the %2 nearest neighbours of another, in a sample of %1</source>
        <translation>在 %1 个样本中，各自被多少个列入前 %2 个近邻</translation>
    </message>
    <message>
        <source>How often each is one of the %1 nearest neighbours of another; %2 are never a neighbour</source>
        <translation>各自被多少其他对象列入前 %1 个近邻；有 %2 个从未成为近邻</translation>
    </message>
    <message>
        <source>Score vs. popularity</source>
        <translation>得分与流行度</translation>
    </message>
    <message>
        <source>The score that the model gives each item for a user with no history.</source>
        <translation>对于没有历史的用户，模型给各物品的得分。</translation>
    </message>
    <message>
        <source>Item scores</source>
        <translation>物品得分</translation>
    </message>
    <message>
        <source>For a user with no history</source>
        <translation>针对没有历史的用户</translation>
    </message>
    <message>
        <source>A table of group, user and outcome.</source>
        <translation>包含组、用户和结果三列的表。</translation>
    </message>
    <message>
        <source>The columns&apos; roles, by name or by number from 1: group=A,user=B,outcome=C,event=D.</source>
        <translation>各列的角色，用列名或从 1 开始的列号指定：group=A,user=B,outcome=C,event=D。</translation>
    </message>
    <message>
        <source>In a log of events, only this event has an outcome.</source>
        <translation>在事件日志中，只有这种事件计入结果。</translation>
    </message>
    <message>
        <source>Whether a user&apos;s outcome is the sum or the mean of their rows. By default, amounts and events are summed, and rates averaged.</source>
        <translation>用户的结果取其各行之和还是均值。默认对金额和事件求和，对比率取均值。</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>分群依据</translation>
    </message>
    <message>
        <source>Periods can hold equal numbers of interactions, or be calendar weeks or months. The calendar then sets their number.</source>
        <translation>各时段可以包含相同数量的交互，也可以是日历上的周或月，这时时段数由日历决定。</translation>
    </message>
    <message>
        <source>Equal size</source>
        <translation>等量</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>时段数</translation>
    </message>
    <message>
        <source>The interactions are sorted by time and divided into this many periods of equal size. More periods show finer changes, but each has fewer hits.</source>
        <translation>按时间将所有交互切成这么多等份。越多越能看出细微变化，但每份的命中越少。</translation>
    </message>
    <message>
        <source>Retraining interval</source>
        <translation>重新训练间隔</translation>
    </message>
    <message>
        <source>The number of periods between retrainings. In between, the model and the fallback stay fixed while user histories keep growing. A longer interval shows the cost of an outdated model.</source>
        <translation>每隔多少个时段重新训练一次。其间模型和兜底保持不变，用户历史照常更新。间隔越长，越能看出模型过时的代价。</translation>
    </message>
    <message>
        <source>The target item&apos;s id.</source>
        <translation>目标物品的 ID。</translation>
    </message>
    <message>
        <source>Attack model</source>
        <translation>攻击模型</translation>
    </message>
    <message>
        <source>How filler items are chosen and rated. “Bandwagon” rates the most popular items near their mean ratings. “Average” does the same with random items, and “Random” rates random items near the global mean.</source>
        <translation>“跟风”给最热门的物品打分，分数接近各自的均值。“均值”均匀抽取物品；“随机”也均匀抽取，但分数接近全局均值。</translation>
    </message>
    <message>
        <source>Bandwagon</source>
        <translation>跟风</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The maximum number of fake users to add. A more robust model needs more of them before the target&apos;s exposure changes.</source>
        <translation>最多添加多少个虚假用户。模型越稳健，撼动目标所需的数量越多。</translation>
    </message>
    <message>
        <source>Filler items</source>
        <translation>填充物品数</translation>
    </message>
    <message>
        <source>How many items each fake profile contains besides the target. More filler items link it to more users, but each link is weaker.</source>
        <translation>每个虚假用户除目标外还有多少个物品。越多关联到的用户越多，但每个关联越弱。</translation>
    </message>
    <message>
        <source>Nuke attack (lowest rating)</source>
        <translation>打压攻击（给最低评分）</translation>
    </message>
    <message>
        <source>The fake profiles give the target the lowest rating in place of the highest.</source>
        <translation>虚假用户给目标物品打最低分，而不是最高分。</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>盐值</translation>
    </message>
    <message>
        <source>Users are assigned to groups by a hash of this text and their id. Keep it fixed during a test, and change it for the next one.</source>
        <translation>用户的分组由此值与用户 ID 的哈希决定。同一次测试中保持不变，下次测试再更换。</translation>
    </message>
    <message>
        <source>Planned shares (control first)</source>
        <translation>计划占比，对照组在前</translation>
    </message>
    <message>
        <source>Each group&apos;s share of the users, as in 90,10. By default they are equal.</source>
        <translation>各组的用户占比，例如 90,10。默认各组相等。</translation>
    </message>
    <message>
        <source>equal, or e.g. 90, 10</source>
        <translation>均分，或如 90, 10</translation>
    </message>
    <message>
        <source>Baseline mean</source>
        <translation>基线均值</translation>
    </message>
    <message>
        <source>The current mean outcome per user: a rate such as 0.1, or an amount of money. A rarer outcome needs more users.</source>
        <translation>目前的水平：0.1 这样的比率，或一个金额。结果越少见，所需用户越多。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The standard deviation of the outcome across users. Leave it empty for a yes/no outcome. A larger value needs more users.</source>
        <translation>若每个用户的结果只有“是”或“否”，请留空。离散程度越大，所需用户越多。</translation>
    </message>
    <message>
        <source>The smallest relative lift that the test should detect: 0.05 means 5% above the baseline mean. Halving it takes four times as many users.</source>
        <translation>测试应能检测出的最小相对提升：0.05 即比基线均值高 5%。减半则所需用户变为四倍。</translation>
    </message>
    <message>
        <source>The control group. By default, the one with a name such as control or old, or else the first.</source>
        <translation>对照组。默认为名称类似 control 或 old 的组，否则为第一组。</translation>
    </message>
    <message>
        <source>There are %1 groups but %2 shares. Give one share per group, starting with the control, or give none.</source>
        <translation>有 %1 个组，却有 %2 个比例。请为每组各给一个比例（对照组在前），或者都不给。</translation>
    </message>
    <message>
        <source>%1 needs a model that predicts ratings, and %2 does not.</source>
        <translation>%1 需要能预测评分的模型，而 %2 不能。</translation>
    </message>
    <message>
        <source>Choosing trial %1 of %2</source>
        <translation>正在选择第 %1 次试验（共 %2 次）</translation>
    </message>
    <message>
        <source>The constraint %1 held on the validation set, but fails on the test set (%2). Such metrics vary with the number of users and interactions.</source>
        <translation>约束 %1 在验证集上成立，但在测试集上为 %2，未能满足。这类指标会随用户数和交互数变化。</translation>
    </message>
    <message>
        <source>the lowest %1</source>
        <translation>%1最低</translation>
    </message>
    <message>
        <source>the highest %1</source>
        <translation>%1最高</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（要求 %2）</translation>
    </message>
    <message>
        <source>No trial has results.</source>
        <translation>没有试验得出结果。</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 次试验</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 次试验</translation>
    </message>
    <message>
        <source>After %1, no settings meet the constraints. The closest trial is “%2”. On the validation set it has %3.</source>
        <translation>%1均未满足约束。最接近的是“%2”，验证集上的结果为：%3。</translation>
    </message>
    <message>
        <source>The best of %1 is “%2”. On the validation set it has %3.</source>
        <translation>%1中最佳的是“%2”，验证集上的结果为：%3。</translation>
    </message>
    <message>
        <source>On the first fold&apos;s test set it has %1.</source>
        <translation>第一折测试集上的结果为：%1。</translation>
    </message>
    <message>
        <source>On the test set it has %1.</source>
        <translation>测试集上的结果为：%1。</translation>
    </message>
    <message>
        <source>The split or the data has changed since the search, so the search may have used part of the current test set. Run it again.</source>
        <translation>搜索之后划分或数据已改变，搜索时可能见过当前测试集的部分记录。请重新搜索。</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>on the test set</source>
        <translation>基于测试集</translation>
    </message>
    <message>
        <source>on the validation set, which is smaller than the test set</source>
        <translation>基于验证集，其规模小于测试集</translation>
    </message>
    <message>
        <source>A run is on the Pareto front if no other run beats it on both metrics. Click a run to load its settings.</source>
        <translation>没有方案能在两个指标上同时胜过帕累托前沿上的方案。点击方案可载入其设置。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>No run has both metrics.</source>
        <translation>没有方案同时具有这两个指标。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Click a trial to load its settings.</source>
        <translation>点击试验可载入其设置。</translation>
    </message>
    <message>
        <source>Objective: %1. The best trial is first.</source>
        <translation>搜索目标：%1。最佳者在前。</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>met</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>The best trials, on the validation set.</source>
        <translation>验证集上的最佳结果。</translation>
    </message>
    <message>
        <source>Search for %1</source>
        <translation>搜索目标：%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The best run and the trials of the last search.</source>
        <translation>最近一次搜索的最优方案和各次试验。</translation>
    </message>
    <message>
        <source>On the test set.</source>
        <translation>基于测试集。</translation>
    </message>
    <message>
        <source>On a validation set taken from the training set.</source>
        <translation>基于从训练集分出的验证集。</translation>
    </message>
    <message>
        <source>The other settings are those of “%1”.</source>
        <translation>其他设置与“%1”相同。</translation>
    </message>
    <message>
        <source>Bands are 95% confidence intervals, and a ring marks each run&apos;s own setting.</source>
        <translation>色带为 95% 置信区间，圆圈标出方案自身的设置。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>with estimates from a sample of users</source>
        <translation>含基于用户抽样的估计值</translation>
    </message>
    <message>
        <source>dashed curves: estimates from a sample</source>
        <translation>虚线：抽样估计值</translation>
    </message>
    <message>
        <source>returning users; %1</source>
        <translation>老用户；%1</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>%1, estimate</source>
        <translation>%1，估计值</translation>
    </message>
    <message>
        <source>%1, published</source>
        <translation>%1，文献值</translation>
    </message>
    <message>
        <source>%1 needs a model that predicts ratings, such as matrix factorisation.</source>
        <translation>%1需要能预测评分的模型，如矩阵分解。</translation>
    </message>
    <message>
        <source>%1 is not defined for these lists.</source>
        <translation>这类列表无法计算%1。</translation>
    </message>
    <message>
        <source>The charts from the Tune page.</source>
        <translation>“调参”页的图表。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: %2.</source>
        <translation>无法写入文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>%1 would need %2 GB of memory, but only %3 GB is available. %4</source>
        <translation>%1 需要 %2 GB 内存，而可用的只有 %3 GB。%4</translation>
    </message>
    <message>
        <source>A result could not be written to %1: %2.</source>
        <translation>无法将结果写入 %1：%2。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;: this data has no event column.</source>
        <translation>没有事件“%1”：此数据没有事件列。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;. The events in the data are: %2.</source>
        <translation>没有事件“%1”。数据中有：%2。</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 你是指“%2”吗？</translation>
    </message>
    <message>
        <source>The items have no attribute &quot;%1&quot;. Add an item file.</source>
        <translation>物品没有属性“%1”。请添加物品文件。</translation>
    </message>
    <message>
        <source>The items have no attribute &quot;%1&quot;. Their attributes are: %2.</source>
        <translation>物品没有属性“%1”。现有属性：%2。</translation>
    </message>
    <message>
        <source>A UTC date such as 2021-04-30 or 2021-04-30 18:00. The day itself is included.</source>
        <translation>格式如 2021-04-30 或 2021-04-30 18:00，按 UTC 计。含当天。</translation>
    </message>
    <message>
        <source>yyyy-mm-dd</source>
        <translation>yyyy-mm-dd</translation>
    </message>
    <message>
        <source>Events to keep</source>
        <translation>保留的事件</translation>
    </message>
    <message>
        <source>Keeps only the interactions with one of these events.</source>
        <translation>只保留属于这些事件的交互。</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Share of users</source>
        <translation>用户比例</translation>
    </message>
    <message>
        <source>Keeps a random share of the users, with all their interactions. A smaller share is faster, but leaves less to train on.</source>
        <translation>随机保留一定比例的用户及其全部交互。比例越低越快，但各模型可学的数据也越少。</translation>
    </message>
    <message>
        <source>%1% of the users</source>
        <translation>%1% 的用户</translation>
    </message>
    <message>
        <source>Max. interactions per user</source>
        <translation>每用户交互数上限</translation>
    </message>
    <message>
        <source>Drops users with more interactions than this, such as bots. With a temporal split, it applies only to the training set.</source>
        <translation>剔除交互数超过此值的用户，例如爬虫。按时间划分时，它仅作用于训练集。</translation>
    </message>
    <message>
        <source>users with at most %1 interactions</source>
        <translation>至多 %1 条交互的用户</translation>
    </message>
    <message>
        <source>%1 by event</source>
        <translation>按事件 %1 条</translation>
    </message>
    <message>
        <source>A date filter needs timestamps, and this data has none.</source>
        <translation>按日期筛选需要时间，而此数据没有时间。</translation>
    </message>
    <message>
        <source>%1 by date</source>
        <translation>按日期 %1 条</translation>
    </message>
    <message>
        <source>%1 by user sampling</source>
        <translation>按用户抽样 %1 条</translation>
    </message>
    <message>
        <source>Repeated pairs</source>
        <translation>重复的交互</translation>
    </message>
    <message>
        <source>Which rating to keep when a user-item pair occurs more than once.</source>
        <translation>同一用户-物品对出现多次时保留哪个评分。</translation>
    </message>
    <message>
        <source>Keep last</source>
        <translation>保留最后</translation>
    </message>
    <message>
        <source>Keep first</source>
        <translation>保留最早</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Minimum rating</source>
        <translation>最低评分</translation>
    </message>
    <message>
        <source>Keeps only interactions with at least this rating, and drops those without a rating. A higher value keeps only what users liked, and leaves less data.</source>
        <translation>只保留评分不低于此值的交互，无评分的交互也会去掉。值越高，剩下的数据越少，且都是用户喜欢的物品。</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>评分不低于 %1</translation>
    </message>
    <message>
        <source>k-core filter</source>
        <translation>k-core 筛选</translation>
    </message>
    <message>
        <source>Repeatedly drops users and items with fewer than k interactions, until all that remain have at least k. A higher k leaves denser data, on which every model looks better. With a temporal split, it applies only to the training set.</source>
        <translation>反复剔除交互少于 k 条的用户和物品，直到无可剔除。值越高数据越稠密，所有模型都会显得更好。按时间划分时，它仅作用于训练集。</translation>
    </message>
    <message>
        <source>%1-core</source>
        <translation>%1-core</translation>
    </message>
    <message>
        <source>%1 from very active users</source>
        <translation>过于活跃的用户 %1 条</translation>
    </message>
    <message>
        <source>Splitting the data</source>
        <translation>正在划分数据</translation>
    </message>
    <message>
        <source>This split leaves the training set empty. Choose another split, or hold out less.</source>
        <translation>此划分使训练集为空。请改用其他划分，或减少留出量。</translation>
    </message>
    <message>
        <source>No candidate item has %1 or more training interactions. Lower the minimum support.</source>
        <translation>可推荐的物品中，没有一个在训练集中达到 %1 条交互。请调低最小支持度。</translation>
    </message>
    <message>
        <source>This split leaves no item to recommend. Choose another split.</source>
        <translation>此划分没有留下可推荐的物品。请改用其他划分。</translation>
    </message>
    <message>
        <source>Preparing the data</source>
        <translation>正在准备数据</translation>
    </message>
    <message>
        <source>A minimum rating needs ratings, and this data has none.</source>
        <translation>设置最低评分需要评分，而此数据没有评分。</translation>
    </message>
    <message>
        <source>Computing data statistics</source>
        <translation>正在统计数据概况</translation>
    </message>
    <message>
        <source>The test file has no event column, so an event to predict cannot be chosen.</source>
        <translation>测试文件没有事件列，因此不能指定目标事件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an event with a weight from 0 to 1,000,000, such as purchase=5.</source>
        <translation>“%1”不是带有 0 到 1,000,000 之间权重的事件，正确写法如 purchase=5。</translation>
    </message>
    <message>
        <source>Event weights</source>
        <translation>事件权重</translation>
    </message>
    <message>
        <source>How much each kind of event counts for the models that can weigh interactions. An event that is not named counts 1.</source>
        <translation>对于能给交互加权的模型，每种事件所占的分量。未列出的事件按 1 计。</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The seed for all random sampling. Try another seed to see how much of a difference is due to chance.</source>
        <translation>决定所有随机抽样。换一个试试，可看出差异中有多少出于偶然。</translation>
    </message>
    <message>
        <source>Event to predict</source>
        <translation>要预测的事件</translation>
    </message>
    <message>
        <source>Only the test interactions with this event count as hits.</source>
        <translation>只有属于这种事件的测试交互才算命中。</translation>
    </message>
    <message>
        <source>predicting %1</source>
        <translation>预测 %1</translation>
    </message>
    <message>
        <source>Lists may contain items that the user has already seen, and a repeat interaction in the test set counts as a hit.</source>
        <translation>列表可包含用户见过的物品，已有的用户-物品对再次出现也算命中。</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>含重复</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>“All” makes one list for each user, against their whole test set. “Next step” makes a list for each test step, from all that came before it. “Auto” chooses the next step for sessions and baskets that are split by time.</source>
        <translation>“全部”为每个用户生成一个列表，与其整个测试集比对。“下一步”为每个测试步生成一个列表，依据是该步之前的全部历史。“自动”对按时间划分的会话和购物篮选择“下一步”。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Ties in time</source>
        <translation>时间相同时</translation>
    </message>
    <message>
        <source>How interactions with the same time and position are ordered: at random, by the seed, or as in the file. Published next-item results keep the file&apos;s order.</source>
        <translation>时间和位置都相同的交互如何排序：按随机种子打乱，或保持文件中的顺序。已发表的下一物品预测结果保持文件顺序。</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>ties in file order</source>
        <translation>时间相同时按文件顺序</translation>
    </message>
    <message>
        <source>Relevance threshold</source>
        <translation>相关性阈值</translation>
    </message>
    <message>
        <source>Only test interactions with at least this rating count as relevant. Training still uses all ratings.</source>
        <translation>只有评分不低于此值的测试交互才算相关；训练仍使用全部评分。</translation>
    </message>
    <message>
        <source>relevant if rated %1+</source>
        <translation>命中需 %1+ 分</translation>
    </message>
    <message>
        <source>Minimum support</source>
        <translation>最小支持度</translation>
    </message>
    <message>
        <source>Only items with at least this many training interactions can be recommended. A higher value keeps obscure items out.</source>
        <translation>只有在训练集中达到此交互数的物品才会被推荐。调高可排除冷门物品。</translation>
    </message>
    <message>
        <source>min. support %1</source>
        <translation>最小支持度 %1</translation>
    </message>
    <message>
        <source>Category attribute</source>
        <translation>类别属性</translation>
    </message>
    <message>
        <source>The item attribute that is used as the category for satisfaction and re-ranking.</source>
        <translation>满意度和重排以哪个物品属性作为类别。</translation>
    </message>
    <message>
        <source>%1 needs baskets, and this data has none. Give a column the Basket role in the import settings.</source>
        <translation>%1需要购物篮，但这份数据没有。请在导入设置中把某一列的角色设为“购物篮”。</translation>
    </message>
    <message>
        <source>%1 needs the order of the interactions, and this data has no timestamps, positions or numbered baskets.</source>
        <translation>%1需要交互的先后顺序，但这份数据没有时间戳、位置或带编号的购物篮。</translation>
    </message>
    <message>
        <source>%1 needs events, and this data has no event column.</source>
        <translation>%1需要事件，但这份数据没有事件列。</translation>
    </message>
    <message>
        <source>%1 needs ratings, and this data has none.</source>
        <translation>%1 需要评分，而此数据没有评分。</translation>
    </message>
    <message>
        <source>%1 needs timestamps, and this data has none.</source>
        <translation>%1 需要时间，而此数据没有时间。</translation>
    </message>
    <message>
        <source>%1 needs repeats to be allowed. Turn on “Allow repeats” in the split settings.</source>
        <translation>%1 需要允许重复。请在划分设置中开启“允许重复”。</translation>
    </message>
    <message>
        <source>%1 needs item categories. Add an item file that has them, or choose their column in the import settings.</source>
        <translation>%1 需要物品类别。请添加含类别的物品文件，或在导入时指定类别所在的列。</translation>
    </message>
    <message>
        <source>%1 needs item text. Add an item file with titles, descriptions or categories, or tag the items.</source>
        <translation>%1 需要物品带有文本。请添加含标题、描述或类别的物品文件，或为物品添加标签。</translation>
    </message>
    <message>
        <source>%1 needs user attributes. Add a user file with columns such as age or country.</source>
        <translation>%1 需要用户属性。请添加含年龄、国家等列的用户文件。</translation>
    </message>
    <message>
        <source>This data has items but no interactions, so lists cannot be evaluated. You can still find similar items and recommend from picked items on the Cold start page.</source>
        <translation>此数据只有物品，没有交互记录，因此无法评估推荐列表。仍可查找相似物品，或按所选物品生成列表：请见“冷启动”页。</translation>
    </message>
    <message>
        <source>The filters leave no interactions. Loosen them.</source>
        <translation>筛选后没有剩余的交互。请放宽条件。</translation>
    </message>
    <message>
        <source>The minimum rating leaves no interactions. Lower it.</source>
        <translation>按最低评分筛选后没有剩余的交互。请调低该值。</translation>
    </message>
    <message>
        <source>The %1-core of this data is empty. Lower the k-core filter.</source>
        <translation>此数据的 %1-core 为空。请调低 k-core 筛选。</translation>
    </message>
    <message>
        <source>The split &quot;%1&quot;</source>
        <translation>划分方式“%1”</translation>
    </message>
    <message>
        <source>%1 Choose another split.</source>
        <translation>%1 请选择其他划分方式。</translation>
    </message>
    <message>
        <source>Predicting the next step</source>
        <translation>预测下一步</translation>
    </message>
    <message>
        <source>A relevance threshold needs ratings, and this data has none.</source>
        <translation>设置相关性阈值需要评分，而此数据没有评分。</translation>
    </message>
    <message>
        <source>This data is synthetic: its readers, books and ratings are generated.</source>
        <translation>这是合成数据：其中的读者、图书和评分均由程序生成。</translation>
    </message>
    <message>
        <source>This data is synthetic: its customers, products and orders are generated.</source>
        <translation>这是合成数据：其中的顾客、商品和订单均由程序生成。</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>The share of interactions held out as the test set. A larger share gives more stable results, but leaves less to train on.</source>
        <translation>留作测试集的交互所占的比例。越大结果越稳定，但可供训练的数据越少。</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>The share of users or items whose interactions are all held out for testing. A larger share gives more stable results.</source>
        <translation>全部交互都留作测试集的用户或物品所占的比例。越大结果越稳定。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The number of cross-validation folds. Each is the test set once, so more folds take longer.</source>
        <translation>交叉验证的折数。每折轮流作为测试集，因此越多耗时越长。</translation>
    </message>
    <message>
        <source>Test from</source>
        <translation>测试起始日</translation>
    </message>
    <message>
        <source>The UTC date on which the test set starts, such as 2021-04-01.</source>
        <translation>测试集开始的 UTC 日期，如 2021-04-01。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Test days</source>
        <translation>测试天数</translation>
    </message>
    <message>
        <source>The length of the test period. Without a start date, the test set is this many final days.</source>
        <translation>测试时段的长度。未设起始日时，测试集就是最后这么多天。</translation>
    </message>
    <message>
        <source>Repetitions</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>How many times the random split is repeated. More repetitions give a more stable mean.</source>
        <translation>重新抽取测试集的次数。越多均值越稳定。</translation>
    </message>
    <message>
        <source>Held out per user</source>
        <translation>每用户留出数</translation>
    </message>
    <message>
        <source>How many of each user&apos;s latest interactions are held out for testing. With more, a hit is more likely.</source>
        <translation>每个用户留出最近的多少条交互。越多越容易命中。</translation>
    </message>
    <message>
        <source>Hold-out</source>
        <translation>留出法</translation>
    </message>
    <message>
        <source>A random share of all interactions is the test set.</source>
        <translation>从所有交互中随机抽取一定比例作为测试集。</translation>
    </message>
    <message>
        <source>K-fold</source>
        <translation>K 折</translation>
    </message>
    <message>
        <source>The interactions are divided into folds, and each fold is the test set once.</source>
        <translation>将所有交互分成若干折，各折轮流作为测试集。</translation>
    </message>
    <message>
        <source>User folds</source>
        <translation>用户分折</translation>
    </message>
    <message>
        <source>The users are divided into folds. For each fold, a share of its users&apos; interactions is the test set.</source>
        <translation>将用户分成若干折，轮流取其中一折的部分交互作为测试集。</translation>
    </message>
    <message>
        <source>The most recent interactions are the test set, as in production.</source>
        <translation>最近的交互作为测试集，与实际使用时一样。</translation>
    </message>
    <message>
        <source>Leave-last-out</source>
        <translation>留出最近</translation>
    </message>
    <message>
        <source>Each user&apos;s latest interactions are the test set.</source>
        <translation>以每个用户最近的几条交互作为测试集。</translation>
    </message>
    <message>
        <source>Last basket</source>
        <translation>最后一个购物篮</translation>
    </message>
    <message>
        <source>Each user&apos;s last basket is the test set.</source>
        <translation>每个用户的最后一个购物篮作为测试集。</translation>
    </message>
    <message>
        <source>Cold users</source>
        <translation>冷启动用户</translation>
    </message>
    <message>
        <source>A random share of the users is held out, and all their interactions are the test set.</source>
        <translation>随机抽取一定比例的用户，以其所有交互作为测试集。</translation>
    </message>
    <message>
        <source>Cold items</source>
        <translation>冷启动物品</translation>
    </message>
    <message>
        <source>A random share of the items is held out, and all their interactions are the test set. Only these items can be recommended.</source>
        <translation>随机抽取一定比例的物品，以其所有交互作为测试集，且只能推荐这些物品。</translation>
    </message>
    <message>
        <source>by week</source>
        <translation>按周</translation>
    </message>
    <message>
        <source>by month</source>
        <translation>按月</translation>
    </message>
    <message>
        <source>Latest sessions</source>
        <translation>最近的会话</translation>
    </message>
    <message>
        <source>No split</source>
        <translation>不划分</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>The interactions in the test file are the test set.</source>
        <translation>以测试文件中的交互作为测试集。</translation>
    </message>
    <message>
        <source>A tag must be 1 to %1 bytes long, but item %2 has a tag of %3 bytes.</source>
        <translation>标签长度须为 1 到 %1 字节，而物品 %2 的一个标签有 %3 字节。</translation>
    </message>
    <message>
        <source>A study can hold at most %1 MiB of tags. Put them in a column of the item file instead.</source>
        <translation>一项研究最多保存 %1 MiB 的标签。这么多标签应作为一列放在物品文件中。</translation>
    </message>
    <message>
        <source>Only %1 interactions have a timestamp, which is too few for %2 periods.</source>
        <translation>只有 %1 条交互带有时间，不足以分成 %2 个时段。</translation>
    </message>
    <message>
        <source>The test set cannot start on %1: the filtered data runs from %2. Choose a date within it, after its first interaction.</source>
        <translation>测试集不能从 %1 开始：筛选后的数据范围是 %2。请选择其中第一次交互之后的日期。</translation>
    </message>
    <message>
        <source>The last %1 days leave nothing to train on: the filtered data runs from %2. Choose fewer days.</source>
        <translation>去掉最后 %1 天后就没有可训练的数据了：筛选后的数据范围是 %2。请减少天数。</translation>
    </message>
    <message>
        <source>The test period, %1, has no interactions. Choose another period.</source>
        <translation>测试时段 %1 内没有交互。请选择其他时段。</translation>
    </message>
    <message>
        <source>Every user has more than %1 interactions in the training set. Raise the maximum number of interactions per user.</source>
        <translation>训练集中每个用户的交互都超过 %1 条。请调高每用户交互数上限。</translation>
    </message>
    <message>
        <source>The %1-core of the training set is empty. Lower the k-core filter.</source>
        <translation>训练集的 %1-core 为空。请调低 k-core 筛选。</translation>
    </message>
    <message>
        <source>Its file is missing or cannot be used. The Compare page shows the reason.</source>
        <translation>它的文件缺失或无法使用。原因见“对比”页。</translation>
    </message>
    <message>
        <source>model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>%1 members</source>
        <translation>%1 个成员</translation>
    </message>
    <message>
        <source>no re-ranker</source>
        <translation>无重排器</translation>
    </message>
    <message>
        <source>re-ranker %1</source>
        <translation>重排器 %1</translation>
    </message>
    <message>
        <source>Every test interaction repeats an item from the user&apos;s history, so there is nothing to evaluate. Allow repeats in the split settings.</source>
        <translation>所有测试交互都重复了用户历史中的物品，因此无可评估。请在划分设置中允许重复。</translation>
    </message>
    <message>
        <source>No test step has anything before it, so there is no next step to predict. Predict the whole test set, or choose another split.</source>
        <translation>没有哪个测试步之前有历史，因此没有下一步可预测。请预测整个测试集，或选择其他划分方式。</translation>
    </message>
    <message>
        <source>No test interaction has both the event &quot;%1&quot; and a rating of %2 or more.</source>
        <translation>没有测试交互既有事件“%1”，评分又不低于 %2。</translation>
    </message>
    <message>
        <source>No test interaction has the event &quot;%1&quot;. Choose another event or split.</source>
        <translation>没有测试交互包含事件“%1”。请改用其他事件或划分。</translation>
    </message>
    <message>
        <source>No test rating is %1 or more. Lower the relevance threshold.</source>
        <translation>测试集中没有不低于 %1 的评分。请调低相关性阈值。</translation>
    </message>
    <message>
        <source>This split leaves the test set empty. Choose another split.</source>
        <translation>此划分没有留下可供评估的测试集。请改用其他划分。</translation>
    </message>
    <message>
        <source>These results are for the %1 returning users. The other %2 test users (%3%) are new: they have no training interactions.</source>
        <translation>这些结果针对 %1 个老用户。其余 %2 个测试用户（%3%）是新用户，没有训练交互。</translation>
    </message>
    <message>
        <source>Only %1 test users are returning users. The other %2 (%3%) are new, and including them hides the differences between models.</source>
        <translation>测试用户中只有 %1 个老用户，另有 %2 个（%3%）是新用户，这会掩盖模型之间的差异。</translation>
    </message>
    <message>
        <source>New users&apos; answers are simulated from their test interactions, and the items in the questions are excluded. Precision for these users is %1%, against %2% for Popular with the same items excluded.</source>
        <translation>新用户的回答根据其测试集模拟，问到的物品已排除。他们的准确率为 %1%，热门模型在同样排除后为 %2%。</translation>
    </message>
    <message>
        <source>The fallback fills most list slots, because the model can score too few items.</source>
        <translation>由于模型能打分的物品太少，大部分推荐位由兜底填充。</translation>
    </message>
    <message>
        <source>The fallback fills %1% of the list slots, because the model can score too few items.</source>
        <translation>由于模型能打分的物品太少，%1% 的推荐位由兜底填充。</translation>
    </message>
    <message>
        <source>Items without training interactions are not scored. They are in the catalogue only because they occur in the test set, so scoring them would leak it. To evaluate new items, choose the Cold items split.</source>
        <translation>没有训练交互的物品不参与打分。它们只因出现在测试集中才进入物品库，为其打分会泄露测试集。要评估新物品，请选择“冷启动物品”划分。</translation>
    </message>
    <message>
        <source>%1% of the hits are on items without training interactions. These items are in the catalogue only because they occur in the test set, so the results are optimistic. Set the minimum support to 1 to exclude them.</source>
        <translation>%1% 的命中落在没有训练交互的物品上。这些物品只因出现在测试集中才进入物品库，因此结果偏乐观。将最小支持度设为 1 即可排除它们。</translation>
    </message>
    <message>
        <source>There are fewer than %1 hits, too few to estimate accuracy reliably.</source>
        <translation>命中不足 %1 次，不足以判断列表的准确性。</translation>
    </message>
    <message>
        <source>There is only %1 hit, too few to estimate accuracy reliably.</source>
        <translation>只有 %1 次命中，不足以判断列表的准确性。</translation>
    </message>
    <message>
        <source>There are too few hits (%1) to estimate accuracy reliably.</source>
        <translation>命中太少（%1 次），无法可靠地估计准确率。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form METRIC&gt;=X or METRIC&lt;=X. In a shell, put it in quotes.</source>
        <translation>“%1”不符合 METRIC&gt;=X 或 METRIC&lt;=X 的格式。在 shell 中请加上引号。</translation>
    </message>
    <message>
        <source>%1 is a share, so its bound is from 0 to 1, or from 0% to 100%.</source>
        <translation>%1 是比例，其界限应在 0 到 1 之间，或 0% 到 100% 之间。</translation>
    </message>
    <message>
        <source>Fitting %1</source>
        <translation>正在拟合 %1</translation>
    </message>
    <message>
        <source>Ranking with %1</source>
        <translation>正在用 %1 排序</translation>
    </message>
    <message>
        <source>Re-ranking</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>The blend&apos;s member “%1” cannot run. %2</source>
        <translation>融合模型的成员“%1”无法运行。%2</translation>
    </message>
    <message>
        <source>%1 is set, but the blend has only %2 members.</source>
        <translation>设置了 %1，但融合模型只有 %2 个成员。</translation>
    </message>
    <message>
        <source>Learning the blend&apos;s weights</source>
        <translation>正在学习融合权重</translation>
    </message>
    <message>
        <source>Every rating in the training set is %1, and so is every prediction. RMSE and MAE then say nothing about the model.</source>
        <translation>训练集中的评分都是 %1，因此预测也都是这个值。此时 RMSE 和 MAE 不能说明模型的好坏。</translation>
    </message>
    <message>
        <source>%1 does not apply to cold items, which have no training interactions. Choose another split.</source>
        <translation>%1 不适用于没有训练记录的冷启动物品。请改用其他划分。</translation>
    </message>
    <message>
        <source>Choose the file that contains the lists.</source>
        <translation>请选择列表文件。</translation>
    </message>
    <message>
        <source>Lists from a file can be evaluated only on the test set they were made for, because the system that produced them has seen the rest of the data.</source>
        <translation>来自文件的列表只能在其对应的测试集上评估，因为生成方已见过其余的数据。</translation>
    </message>
    <message>
        <source>Lists from a file are valid for one fold only, because the system that produced them has seen the other folds&apos; test sets. Choose a split with a single fold.</source>
        <translation>来自文件的列表只对应一折，且已见过其他折的测试集。请选择只有一折的划分。</translation>
    </message>
    <message>
        <source>%1 learns from interactions, and this data has only items. The Content-based and Topics models need no interactions.</source>
        <translation>%1 从交互记录中学习，而此数据只有物品。“基于内容”和“主题”模型无需交互记录。</translation>
    </message>
    <message>
        <source>%1 Choose a model for implicit feedback, such as ItemCF or EASE.</source>
        <translation>%1请选择适用于隐式反馈的模型，如 ItemCF 或 EASE。</translation>
    </message>
    <message>
        <source>%1 Set “%2” (%3) to %4.</source>
        <translation>%1 请将“%2”（%3）设为 %4。</translation>
    </message>
    <message>
        <source>Blend of %1 models</source>
        <translation>%1 个模型的融合</translation>
    </message>
    <message>
        <source>Blend of %1</source>
        <translation>%1 的融合</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>The cold-start model for users without interactions.</source>
        <translation>为没有交互的用户生成列表的冷启动模型。</translation>
    </message>
    <message>
        <source>The cold-start model for items without interactions. These items fill the slots that the main model leaves empty.</source>
        <translation>用于没有交互的物品的冷启动模型。这些物品填补主模型留下的空位。</translation>
    </message>
    <message>
        <source>%1 needs a cold-start model, and &quot;%2&quot; is not one. Allowed: %3.</source>
        <translation>%1 需要冷启动模型，而“%2”不是。允许的值：%3。</translation>
    </message>
    <message>
        <source>Cut-off N</source>
        <translation>截断位置 N</translation>
    </message>
    <message>
        <source>How many items are recommended to each user. Longer lists raise recall and coverage, but lower precision.</source>
        <translation>向每个用户展示多少个物品。列表越长，召回率和覆盖率越高，准确率越低。</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 for new items</source>
        <translation>新物品用 %1</translation>
    </message>
    <message>
        <source>The grid exceeds the limit of %1 runs.</source>
        <translation>网格超过了 %1 个方案的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form key=value,value,….</source>
        <translation>“%1”不符合 key=value,value,… 的格式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”指定了两次。</translation>
    </message>
    <message>
        <source>the event “%1”</source>
        <translation>事件“%1”</translation>
    </message>
    <message>
        <source>any interaction in the test file</source>
        <translation>测试文件中的任意交互</translation>
    </message>
    <message>
        <source>any event (%1% of the interactions are “%2”)</source>
        <translation>任意事件（%1% 的交互是“%2”）</translation>
    </message>
    <message>
        <source>The prediction target is %1, at %2 UTC.</source>
        <translation>预测对象为%1，时间为 %2 UTC。</translation>
    </message>
    <message>
        <source>The prediction target is %1, from %2 to %3 UTC.</source>
        <translation>预测对象为%1，时间从 %2 到 %3 UTC。</translation>
    </message>
    <message>
        <source>The prediction target is %1.</source>
        <translation>预测对象为%1。</translation>
    </message>
    <message>
        <source>%1 of the %2 held-out interactions are not evaluated, because the item was already in the user&apos;s history. To include them, allow repeats.</source>
        <translation>留出的 %2 条交互中有 %1 条未参与评估，因为用户此前已交互过该物品。若要一并评估，请允许重复。</translation>
    </message>
    <message>
        <source>Repeats are allowed, but this split puts none in the test set, so seen items only waste list slots. A temporal split can test repeats.</source>
        <translation>已允许重复，但此划分不会测试重复项，见过的物品只会白占推荐位。按时间划分可以测试它们。</translation>
    </message>
    <message>
        <source>In %1 of the %2 test interactions, the item was already in the user&apos;s history. A model is only useful if it beats “Buy it again”.</source>
        <translation>在 %2 次测试交互中，有 %1 次的物品已在用户历史中。模型只有胜过“再次购买”才有用。</translation>
    </message>
    <message>
        <source>the outcomes are in several currencies: %1. Convert them to one.</source>
        <translation>结果中含有多种货币：%1。请换算成同一种。</translation>
    </message>
    <message>
        <source>the separator in the outcome &quot;%1&quot; could mark decimals or thousands, and no other cell shows which. Save the column without thousands separators, or with two decimals.</source>
        <translation>结果“%1”中的分隔符可能是小数点，也可能是千位分隔符，从其他单元格也无法判断。请去掉千位分隔符或保留两位小数，再保存该列。</translation>
    </message>
    <message>
        <source>this is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>you do not have permission to read it.</source>
        <translation>没有读取权限。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>the archive is password-protected. Unpack it and open the file inside.</source>
        <translation>压缩包有密码保护。请先解压，再打开其中的文件。</translation>
    </message>
    <message>
        <source>the header has no id column.</source>
        <translation>表头中没有指明 ID 列。</translation>
    </message>
    <message>
        <source>Name the column id or, for an item file, choose it as in --item-columns id=1,title=2.</source>
        <translation>请将其命名为 id；物品文件也可以这样指定：--item-columns id=1,title=2。</translation>
    </message>
    <message>
        <source>%1 Bad rows skipped: %2.</source>
        <translation>%1已跳过的错误行：%2。</translation>
    </message>
    <message>
        <source>Correct the row, or skip such rows with --skip-bad-rows.</source>
        <translation>请更正，或用 --skip-bad-rows 跳过这类行。</translation>
    </message>
    <message>
        <source>none of its ids occurs in the data. Is this the right file?</source>
        <translation>其中的 ID 均未在数据中出现。是否选错了文件？</translation>
    </message>
    <message>
        <source>%1 describes %2 items, and there are no interactions yet.</source>
        <translation>%1 描述了 %2 个物品，目前还没有交互记录。</translation>
    </message>
    <message>
        <source>%1 describes %2 of the %3 items.</source>
        <translation>%1 描述了 %3 个物品中的 %2 个。</translation>
    </message>
    <message>
        <source>%1 describes %2 of the %3 items. It has no column with a name such as categories or genres.</source>
        <translation>%1 描述了 %3 个物品中的 %2 个。其中没有名称类似 categories 或 genres 的列。</translation>
    </message>
    <message>
        <source>%1 describes %2 of the %3 users.</source>
        <translation>%1 描述了 %3 个用户中的 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>未使用：%1。</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;. The columns are %2.</source>
        <translation>没有“%1”列。现有的列：%2。</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 到 %1</translation>
    </message>
    <message>
        <source>Correct %1.</source>
        <translation>请更正 %1。</translation>
    </message>
    <message>
        <source>both &quot;%1&quot; and &quot;%2&quot; could be the %3 column.</source>
        <translation>“%1”和“%2”都可能是 %3 列。</translation>
    </message>
    <message>
        <source>Choose one with %1 %2=NAME.</source>
        <translation>请用 %1 %2=NAME 选定一列。</translation>
    </message>
    <message>
        <source>Read the count &quot;%1&quot; as %2, and other counts in that format the same way.</source>
        <translation>已将次数“%1”读作 %2，同样格式的值也照此处理。</translation>
    </message>
    <message>
        <source>A delimiter cannot contain a quote or a line break.</source>
        <translation>分隔符不能包含引号或换行符。</translation>
    </message>
    <message>
        <source>a quote opens here and never closes. Is the file truncated?</source>
        <translation>此处的引号始终没有闭合。文件是否被截断了？</translation>
    </message>
    <message>
        <source>%1 Is there an unclosed quote here?</source>
        <translation>%1此处是否有未闭合的引号？</translation>
    </message>
    <message>
        <source>a quote opens here and encloses %1 lines that look like rows. Remove the quote, or double it.</source>
        <translation>此处开始的引号包住了 %1 行看似数据的内容。请删除该引号，或连写两个。</translation>
    </message>
    <message>
        <source>this row has only %1 of the %2 columns.</source>
        <translation>此行只有 %1 列，应有 %2 列。</translation>
    </message>
    <message>
        <source>the file ends after %1 of this row&apos;s %2 columns, so it looks truncated.</source>
        <translation>此行应有 %2 列，文件却在第 %1 列后结束，似乎被截断了。</translation>
    </message>
    <message>
        <source>this row has %1 columns, but the table has %2.</source>
        <translation>此行有 %1 列，而表格有 %2 列。</translation>
    </message>
    <message>
        <source>a Matrix Market file must have real entries, the coordinate format and general symmetry.</source>
        <translation>对于 Matrix Market 文件，只能读取 coordinate 格式、对称性为 general 的实数矩阵。</translation>
    </message>
    <message>
        <source>there is no header, and column %1 could contain either ids or timestamps.</source>
        <translation>没有表头，第 %1 列可能是 ID，也可能是时间。</translation>
    </message>
    <message>
        <source>Add a header, or give the column numbers as in --columns user=A,item=B,%1=C.</source>
        <translation>请添加表头，或按 --columns user=A,item=B,%1=C 的形式给出各列的序号。</translation>
    </message>
    <message>
        <source>there is no header, and either column %1 or column %2 could be the %3.</source>
        <translation>没有表头，第 %1 列和第 %2 列都可能是 %3 列。</translation>
    </message>
    <message>
        <source>column %1 seems to contain several values separated by spaces. Use the same delimiter between all columns or, if this is a single id, add a header.</source>
        <translation>第 %1 列似乎含有以空格分隔的多个值。请在所有列之间使用同一种分隔符；如果它确实是一个 ID，请添加表头。</translation>
    </message>
    <message>
        <source>a user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>each row needs %1, but no column has that role.</source>
        <translation>每行都需要%1，但没有哪一列是这个角色。</translation>
    </message>
    <message>
        <source>no column name suggests %1. The columns are %2.</source>
        <translation>没有名称像%1的列。现有的列：%2。</translation>
    </message>
    <message>
        <source>%1 is empty in every row, and no other column name suggests %2. The columns are %3.</source>
        <translation>%1 在每一行都为空，且没有其他名称像%2的列。现有的列：%3。</translation>
    </message>
    <message>
        <source>Rename two of them to user and item, or choose them as in --columns user=A,item=B.</source>
        <translation>请将其中两列命名为 user 和 item，或按 --columns user=A,item=B 的形式指定。</translation>
    </message>
    <message>
        <source>Interactions without a timestamp: %1. A temporal split puts them in the training set.</source>
        <translation>没有时间的交互：%1。按时间划分时，它们会归入训练集。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; were kept as two different ids. If they are the same id, export that column as text.</source>
        <translation>“%1”和“%2”已保留为两个 ID。如果它们是同一个，请将该列导出为文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; were kept as two different ids. If they are the same id, spell them the same way.</source>
        <translation>“%1”和“%2”被当作两个 ID。如果它们是同一个，请统一写法。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; seems to have been rounded by a spreadsheet, which can merge different ids. Export that column as text.</source>
        <translation>ID“%1”似乎被电子表格舍入过，这会把多个 ID 变成一个。请将该列导出为文本。</translation>
    </message>
    <message>
        <source>No user has more than one interaction, so there is nothing to learn from. Is the user column the right one?</source>
        <translation>每个用户都只有一条交互，因此无从学习。用户列是否选对了？</translation>
    </message>
    <message>
        <source>the file has no rows.</source>
        <translation>文件中没有数据行。</translation>
    </message>
    <message>
        <source>The users of the sample data cannot be sessions or baskets.</source>
        <translation>示例数据的用户不能是会话或购物篮。</translation>
    </message>
    <message>
        <source>The sample data cannot be combined with an item, user or test file.</source>
        <translation>示例数据不能搭配物品文件、用户文件或测试文件。</translation>
    </message>
    <message>
        <source>Generating the sample</source>
        <translation>正在生成示例数据</translation>
    </message>
    <message>
        <source>A user file does not describe sessions or baskets. Open the data without it.</source>
        <translation>用户文件描述的不是会话或购物篮。请不带该文件打开数据。</translation>
    </message>
    <message>
        <source>Of %1 files, only %2 was read. If another one describes the items or the users, add it as an item file or a user file.</source>
        <translation>在 %1 个文件中只读取了 %2。如果其他文件描述物品或用户，请将其添加为物品文件或用户文件。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number. By default, the first with a table.</source>
        <translation>工作簿中的工作表，用名称或序号指定。默认为第一个含有表格的工作表。</translation>
    </message>
    <message>
        <source>Auto-detect</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The text encoding. By default, that of a known data set, or else UTF-8.</source>
        <translation>文本编码。已知数据集默认使用其自身的编码，其余为 UTF-8。</translation>
    </message>
    <message>
        <source>UTF-8, or by BOM</source>
        <translation>UTF-8 或按 BOM</translation>
    </message>
    <message>
        <source>Western (1252)</source>
        <translation>西欧（1252）</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic (1251)</source>
        <translation>西里尔（1251）</translation>
    </message>
    <message>
        <source>Chinese (GBK)</source>
        <translation>简体（GBK）</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>繁体（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (949)</source>
        <translation>韩文（949）</translation>
    </message>
    <message>
        <source>Mac Roman</source>
        <translation>Mac Roman</translation>
    </message>
    <message>
        <source>UTF-16 LE</source>
        <translation>UTF-16 LE</translation>
    </message>
    <message>
        <source>UTF-16 BE</source>
        <translation>UTF-16 BE</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What separates the cells: the characters themselves, or the word tab or space.</source>
        <translation>单元格之间的分隔符：直接输入字符，或输入 tab 或 space。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Two colons</source>
        <translation>双冒号</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Whether the first line names the columns.</source>
        <translation>第一行是否为列名。</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Skip and count bad rows</source>
        <translation>跳过错误行并计数</translation>
    </message>
    <message>
        <source>Without this, a row that cannot be read is an error.</source>
        <translation>若不启用，无法读取的行会导致错误。</translation>
    </message>
    <message>
        <source>A file, a folder, an archive, or synthetic data: sample or sample-shop.</source>
        <translation>文件、文件夹、压缩包，或合成数据：sample 或 sample-shop。</translation>
    </message>
    <message>
        <source>A file of item attributes: title, categories and text.</source>
        <translation>物品属性文件：标题、类别和文本。</translation>
    </message>
    <message>
        <source>A file of user attributes.</source>
        <translation>用户属性文件。</translation>
    </message>
    <message>
        <source>A file with the test set. The rest of the data is the training set.</source>
        <translation>包含测试集的文件。其余数据为训练集。</translation>
    </message>
    <message>
        <source>The columns&apos; roles, by name or by number from 1: user=A,item=B, and any of rating, time, event, count (or quantity), basket, session, position, title and categories.</source>
        <translation>各列的角色，按列名或从 1 起的列号指定：user=A,item=B，以及 rating、time、event、count（或 quantity）、basket、session、position、title 和 categories 中的任意几项。</translation>
    </message>
    <message>
        <source>The roles in the item file: id=A,title=B,categories=C,text=D.</source>
        <translation>物品文件中各列的角色：id=A,title=B,categories=C,text=D。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Usually each row is one interaction. A matrix has a row for each user and a column for each item. A line can also contain a user id and all of that user&apos;s items, or a basket of items with no id.</source>
        <translation>通常每条交互记录占一行。矩阵则是每行一个用户、每列一个物品。一行也可以是一个用户 ID 及该用户的全部物品，或是一个没有 ID 的购物篮。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>User per line</source>
        <translation>每行一个用户</translation>
    </message>
    <message>
        <source>Basket per line</source>
        <translation>每行一个购物篮</translation>
    </message>
    <message>
        <source>Users are</source>
        <translation>用户是</translation>
    </message>
    <message>
        <source>Treats each session or each basket as a user, to ask what goes with it. A step is then one interaction.</source>
        <translation>把每个会话或购物篮当作一个用户，以了解什么与它搭配。这时一步就是一次交互。</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Baskets</source>
        <translation>购物篮</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>A guest has a session or a basket, but no user. Keeping guests makes each such session or basket a user.</source>
        <translation>访客有会话或购物篮，但没有用户。保留访客会使每个这样的会话或购物篮成为一个用户。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Keep as users</source>
        <translation>保留为用户</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2021.</source>
        <translation>如何解读 03/04/2021 这样的日期。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>The value that means “not rated”, or the word none. By default, 0 means this if it is both the lowest and the most common rating. Otherwise a code outside the scale does, such as -1.</source>
        <translation>表示“未评分”的分值，或填 none。若不指定，则当 0 既是最低分又最常见时取 0，否则取评分范围之外的代码，如 -1。</translation>
    </message>
    <message>
        <source>this is not valid JSON.</source>
        <translation>这不是有效的 JSON。</translation>
    </message>
    <message>
        <source>this is not valid JSON, near %1.</source>
        <translation>这不是有效的 JSON，问题在 %1 附近。</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1.</source>
        <translation>嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>the array never closes. Is the file truncated?</source>
        <translation>数组始终没有闭合。文件是否被截断了？</translation>
    </message>
    <message>
        <source>each row must be a JSON object, and this one is not.</source>
        <translation>每行都必须是 JSON 对象，而此行不是。</translation>
    </message>
    <message>
        <source>%1 In JSON, each row must be an object.</source>
        <translation>%1JSON 中每行须对应一个对象。</translation>
    </message>
    <message>
        <source>this line is not a JSON object.</source>
        <translation>此行不是 JSON 对象。</translation>
    </message>
    <message>
        <source>it has one object per column, but one object per row is needed. In pandas, save it with orient=&quot;records&quot;.</source>
        <translation>文件中是每列一个对象，而需要的是每行一个。在 pandas 中请用 orient=&quot;records&quot; 保存。</translation>
    </message>
    <message>
        <source>this file is part of a data set, but contains no ratings. Open its folder instead.</source>
        <translation>数据集中的这个文件不含评分。请改为打开它所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 could be a rank or a score. Add a header that names it rank or score.</source>
        <translation>%1 可能是排名，也可能是得分。请在表头中将其命名为 rank 或 score。</translation>
    </message>
    <message>
        <source>%1 A list file needs the columns user, item, and either rank or score.</source>
        <translation>%1列表文件应包含 user 列、item 列，以及 rank 或 score 列。</translation>
    </message>
    <message>
        <source>the lists could be ordered by either %1 or %2. Rename one of them to rank or score.</source>
        <translation>%1 和 %2 都可能是列表的排序依据。请将其中一列命名为 rank 或 score。</translation>
    </message>
    <message>
        <source>the score in %1</source>
        <translation>%1 中的得分</translation>
    </message>
    <message>
        <source>their position in the file</source>
        <translation>行的顺序</translation>
    </message>
    <message>
        <source>the rank in %1</source>
        <translation>%1 中的排名</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number.</source>
        <translation>%2 中的“%1”不是数字。</translation>
    </message>
    <message>
        <source>%1 contains a whole list. Write one row per item instead.</source>
        <translation>%1 中存放了整个列表。请将每个物品各写一行。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>none of its users is in the data. Its ids look like &quot;%1&quot;, and those in the data look like &quot;%2&quot;.</source>
        <translation>其中的用户均不在数据中。它的 ID 形如“%1”，而数据中的形如“%2”。</translation>
    </message>
    <message>
        <source>none of its items is in the data. Its ids look like &quot;%1&quot;, and those in the data look like &quot;%2&quot;.</source>
        <translation>其中的物品均不在数据中。它的 ID 形如“%1”，而数据中的形如“%2”。</translation>
    </message>
    <message>
        <source>in this layout a line may contain only an id and items, and &quot;%1&quot; is neither.</source>
        <translation>在此布局中，一行只能包含 ID 和物品，而“%1”两者都不是。</translation>
    </message>
    <message>
        <source>Remove that column, or leave out --layout.</source>
        <translation>请删除该列，或不指定 --layout。</translation>
    </message>
    <message>
        <source>Read each line as a user id followed by that user&apos;s items.</source>
        <translation>已将每一行视为一个用户 ID 及该用户的物品。</translation>
    </message>
    <message>
        <source>Read each line as a basket of items, with the line number as the user id.</source>
        <translation>已将每一行视为一个购物篮，并以行号作为用户。</translation>
    </message>
    <message>
        <source>Line %1 was read as a header.</source>
        <translation>第 %1 行被视为表头。</translation>
    </message>
    <message>
        <source>The first number on each line was read as its number of items.</source>
        <translation>每行的第一个数字是该行的物品数。</translation>
    </message>
    <message>
        <source>Read &quot;%1&quot; and similar lines as the item id for the rows below them, as in the Netflix Prize files.</source>
        <translation>已将“%1”及同类的行视为其下各行的物品，与 Netflix Prize 的文件相同。</translation>
    </message>
    <message>
        <source>Read the table as a matrix with a row for each item and a column for each user.</source>
        <translation>已将此表视为矩阵：每行一个物品，每列一个用户。</translation>
    </message>
    <message>
        <source>Read the table as a matrix with a row for each user and a column for each item.</source>
        <translation>已将此表视为矩阵：每行一个用户，每列一个物品。</translation>
    </message>
    <message>
        <source>The users have no ids, so they were numbered by line.</source>
        <translation>用户没有 ID，已按行号编号。</translation>
    </message>
    <message>
        <source>There is no header, so the items were numbered by column.</source>
        <translation>没有表头，物品已按列号编号。</translation>
    </message>
    <message>
        <source>Cells containing %1 do not count as interactions.</source>
        <translation>值为 %1 的单元格不算交互。</translation>
    </message>
    <message>
        <source>this row has only %1 of the %2 columns. Is the file truncated?</source>
        <translation>此行只有 %1 列，应有 %2 列。文件是否被截断了？</translation>
    </message>
    <message>
        <source>Bad rows skipped in %1: %2.</source>
        <translation>%1 中已跳过的错误行：%2。</translation>
    </message>
    <message>
        <source>this is an event log, and it does not say which event is the outcome.</source>
        <translation>这是事件日志，但无法判断哪个事件是结果。</translation>
    </message>
    <message>
        <source>Name the event with --target. To use a column of every row instead, give --columns outcome=NAME.</source>
        <translation>请用 --target 指定。若要从每一行取某列的值，请用 --columns outcome=NAME。</translation>
    </message>
    <message>
        <source>the file has no header, so the %1 column cannot be identified.</source>
        <translation>文件没有表头，无法判断哪一列是 %1。</translation>
    </message>
    <message>
        <source>no %1 column was found. The columns are %2.</source>
        <translation>找不到 %1 列。现有的列：%2。</translation>
    </message>
    <message>
        <source>Choose them as in --columns group=A,user=B,outcome=C, or count an event with --target.</source>
        <translation>请按 --columns group=A,user=B,outcome=C 的形式指定，或用 --target 统计某个事件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is neither a number nor a yes/no value.</source>
        <translation>%2 中的“%1”既不是数字，也不是“是/否”值。</translation>
    </message>
    <message>
        <source>every row belongs to the group &quot;%1&quot;, and a test needs a second group to compare it with.</source>
        <translation>所有行都属于“%1”组，而测试还需要另一组来对比。</translation>
    </message>
    <message>
        <source>%1 has %2 different values, but a test can have at most %3 groups.</source>
        <translation>%1 有 %2 个取值，而一次测试最多只能有 %3 组。</translation>
    </message>
    <message>
        <source>Choose the group column with --columns group=NAME.</source>
        <translation>请用 --columns group=NAME 指定分组列。</translation>
    </message>
    <message>
        <source>%1 user is in two groups: &quot;%2&quot;%3. Each user must be in only one group, or the groups are not independent.</source>
        <translation>有 %1 个用户同时在两个组中：“%2”%3。每个用户只能属于一个组，否则各组并不独立。</translation>
    </message>
    <message>
        <source>%1 users are in two groups: %2%3. Each user must be in only one group, or the groups are not independent.</source>
        <translation>有 %1 个用户同时属于两组：%2%3。每个用户只能属于一组，否则各组并不独立。</translation>
    </message>
    <message>
        <source>there is no event &quot;%1&quot;. The events in the log are: %2.</source>
        <translation>没有事件“%1”。日志中有：%2。</translation>
    </message>
    <message>
        <source>Correct --target.</source>
        <translation>请更正 --target。</translation>
    </message>
    <message>
        <source>%2 of the event &quot;%1&quot;</source>
        <translation>事件“%1”的 %2</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot;</source>
        <translation>事件“%1”</translation>
    </message>
    <message>
        <source>Using %1 as the group, %2 as the user, and %3 as the outcome.</source>
        <translation>已将 %1 作为分组，%2 作为用户，%3 作为结果。</translation>
    </message>
    <message>
        <source>Rows without an outcome, counted as 0: %1.</source>
        <translation>没有结果、按 0 计的行：%1。</translation>
    </message>
    <message>
        <source>Rows skipped because they have no user or group: %1.</source>
        <translation>因缺少用户或分组而跳过的行：%1。</translation>
    </message>
    <message>
        <source>Bad rows skipped: %1.</source>
        <translation>已跳过的错误行：%1。</translation>
    </message>
    <message>
        <source>The &quot;not rated&quot; value cannot be &quot;%1&quot;. Allowed: a number, or none.</source>
        <translation>“未评分”的值不能为“%1”。允许的值：数字或 none。</translation>
    </message>
    <message>
        <source>Read %1 as a yes/no column. Rows dropped because they do not say yes: %2.</source>
        <translation>已将 %1 视为“是/否”值。因不为“是”而丢弃的行：%2。</translation>
    </message>
    <message>
        <source>Read the rating %1 as &quot;not rated&quot; (rows: %2). To keep it as a rating, set &quot;Not rated&quot; to none in the import settings.</source>
        <translation>已将评分 %1 视为“未评分”（共 %2 行）。要保留该评分，请在导入设置中将“未评分”设为 none。</translation>
    </message>
    <message>
        <source>%1 differs between rows of the same item, so it was not used as the title.</source>
        <translation>同一物品的 %1 在各行中不一致，因此不再用作标题。</translation>
    </message>
    <message>
        <source>Skipped %1 row that is a total or a separator line.</source>
        <translation>已跳过 %1 行合计或分隔线。</translation>
    </message>
    <message>
        <source>Skipped %1 rows that are totals or separator lines.</source>
        <translation>已跳过 %1 行合计或分隔线。</translation>
    </message>
    <message>
        <source>Skipped %1 row without a user or an item.</source>
        <translation>已跳过缺少用户或物品的 %1 行。</translation>
    </message>
    <message>
        <source>Skipped %1 rows without a user or an item.</source>
        <translation>已跳过缺少用户或物品的 %1 行。</translation>
    </message>
    <message>
        <source>Skipped %1 row with a count or quantity of 0.</source>
        <translation>跳过了 %1 行次数或数量为 0 的数据。</translation>
    </message>
    <message>
        <source>Skipped %1 rows with a count or quantity of 0.</source>
        <translation>跳过了 %1 行次数或数量为 0 的数据。</translation>
    </message>
    <message>
        <source>Skipped %1 bad row.</source>
        <translation>已跳过 %1 个错误行。</translation>
    </message>
    <message>
        <source>Skipped %1 bad rows.</source>
        <translation>已跳过 %1 个错误行。</translation>
    </message>
    <message>
        <source>%1 return was netted off an earlier purchase.</source>
        <translation>%1 笔退货已与之前的购买相抵。</translation>
    </message>
    <message>
        <source>%1 returns were netted off earlier purchases.</source>
        <translation>%1 笔退货已与之前的购买相抵。</translation>
    </message>
    <message>
        <source>Skipped %1 return without an earlier purchase.</source>
        <translation>跳过了 %1 笔没有对应购买的退货。</translation>
    </message>
    <message>
        <source>Skipped %1 returns without an earlier purchase.</source>
        <translation>跳过了 %1 笔没有对应购买的退货。</translation>
    </message>
    <message>
        <source>Each session counts as a user.</source>
        <translation>每个会话算作一个用户。</translation>
    </message>
    <message>
        <source>Each basket counts as a user.</source>
        <translation>每个购物篮算作一个用户。</translation>
    </message>
    <message>
        <source>%1 Most rows are bad (%2 of %3), so skipping them would not help.</source>
        <translation>%1 大多数行都有问题（%3 行中的 %2 行），跳过它们不能解决问题。</translation>
    </message>
    <message>
        <source>Check --delimiter, --layout and --columns. In --columns, time=none or rating=none ignores that column.</source>
        <translation>请检查 --delimiter、--layout 和 --columns；在 --columns 中，time=none 或 rating=none 表示不使用该列。</translation>
    </message>
    <message>
        <source>an id starts with a quote here that only closes on a later line. Remove the quote, or double it.</source>
        <translation>此处的 ID 以引号开头，到后面的行才闭合。请删除该引号，或连写两个。</translation>
    </message>
    <message>
        <source>a second header lists the columns in a different order. Use the same order throughout the file.</source>
        <translation>第二个表头的列顺序不同。请让两部分保持一致。</translation>
    </message>
    <message>
        <source>the file ends in the middle of the timestamp &quot;%1&quot;, so it looks truncated.</source>
        <translation>文件在时间“%1”的中途结束，似乎被截断了。</translation>
    </message>
    <message>
        <source>%1 contains several ids, but each row must have one user and one item.</source>
        <translation>%1 中含有多个 ID，而每行只能有一个用户和一个物品。</translation>
    </message>
    <message>
        <source>there is no header, and column 1 looks like a row number rather than a user id.</source>
        <translation>文件没有表头，且第 1 列只是行号，可能不是用户。</translation>
    </message>
    <message>
        <source>Add a header, or give the column numbers as in --columns user=2,item=3.</source>
        <translation>请添加表头，或按 --columns user=2,item=3 的形式指定列号。</translation>
    </message>
    <message>
        <source>%1 is mostly empty or constant, so it was not used as the timestamp.</source>
        <translation>%1 大多为空或始终相同，因此最终未用作时间。</translation>
    </message>
    <message>
        <source>the name %1 suggests a yes/no column, but it contains other numbers.</source>
        <translation>%1 的名称像是“是/否”列，却含有其他数字。</translation>
    </message>
    <message>
        <source>Use it as the rating with --columns rating=%1, or ignore it with --columns rating=none.</source>
        <translation>可用 --columns rating=%1 将其作为评分，或用 --columns rating=none 忽略它。</translation>
    </message>
    <message>
        <source>no column has the role Session, so sessions cannot be the users.</source>
        <translation>没有哪一列的角色是“会话”，因此不能把会话当作用户。</translation>
    </message>
    <message>
        <source>no column has the role Basket, so baskets cannot be the users.</source>
        <translation>没有哪一列的角色是“购物篮”，因此不能把购物篮当作用户。</translation>
    </message>
    <message>
        <source>this looks like markup or Python literals rather than a table. Save it as CSV or JSON.</source>
        <translation>这看起来是标记语言或 Python 的数据写法，而不是表格。请另存为 CSV 或 JSON。</translation>
    </message>
    <message>
        <source>each row needs a user and an item, but this file has only one column.</source>
        <translation>每行都需要用户和物品，而此文件只有一列。</translation>
    </message>
    <message>
        <source>If the delimiter is not a comma, a semicolon, a tab or spaces, give it with --delimiter.</source>
        <translation>如果分隔符不是逗号、分号、制表符或空格，请用 --delimiter 指定。</translation>
    </message>
    <message>
        <source>this is JSON, but the lines above it are not. Remove them.</source>
        <translation>这是 JSON，但它上方的几行不是。请删除那几行。</translation>
    </message>
    <message>
        <source>Read the sheet &quot;%1&quot; (the workbook has %2 sheets).</source>
        <translation>已读取工作表“%1”（共 %2 个工作表）。</translation>
    </message>
    <message>
        <source>Skipped %1 line above the table.</source>
        <translation>已跳过表格上方的 %1 行。</translation>
    </message>
    <message>
        <source>Skipped %1 lines above the table.</source>
        <translation>已跳过表格上方的 %1 行。</translation>
    </message>
    <message>
        <source>Line %1 contains only column numbers and was skipped.</source>
        <translation>第 %1 行只是各列的编号，已跳过。</translation>
    </message>
    <message>
        <source>Line %1 (%2) was read as data, not as a header.</source>
        <translation>第 %1 行（%2）被视为数据，而不是表头。</translation>
    </message>
    <message>
        <source>%1 has two roles.</source>
        <translation>%1 被指定了两个角色。</translation>
    </message>
    <message>
        <source>Correct --columns.</source>
        <translation>请更正 --columns。</translation>
    </message>
    <message>
        <source>the file exceeds the limit of %1 rows.</source>
        <translation>文件超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>the memory limit of %1 MB was reached after %2 rows. Open a part of the file, or start RecScope with a higher memory limit.</source>
        <translation>读取 %2 行后已达到 %1 MB 的内存上限。请只打开文件的一部分，或以更高的内存上限启动 RecScope。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number, and neither are most values in that column.</source>
        <translation>%2 中的“%1”不是数字，该列的大多数单元格也不是。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a timestamp, and neither are most values in that column.</source>
        <translation>%2 中的“%1”不是时间，该列的大多数单元格也不是。</translation>
    </message>
    <message>
        <source>Correct the column, or ignore it with --columns %1=none.</source>
        <translation>请更正该列，或用 --columns %1=none 在读取时不使用它。</translation>
    </message>
    <message>
        <source>there is no header, and the numbers in column %1 are too large to be ratings.</source>
        <translation>没有表头，而第 %1 列的数值太大，不像评分。</translation>
    </message>
    <message>
        <source>Say what they are, as in --columns rating=none or --columns count=%1.</source>
        <translation>请说明其含义，如 --columns rating=none 或 --columns count=%1。</translation>
    </message>
    <message>
        <source>%1 as the user</source>
        <translation>%1 作为用户</translation>
    </message>
    <message>
        <source>%1 as the item</source>
        <translation>%1 作为物品</translation>
    </message>
    <message>
        <source>%1 as the timestamp</source>
        <translation>%1 作为时间</translation>
    </message>
    <message>
        <source>%1 as the time of day</source>
        <translation>%1 作为当天时刻</translation>
    </message>
    <message>
        <source>%1 as the event</source>
        <translation>%1 作为事件</translation>
    </message>
    <message>
        <source>%1 as the quantity</source>
        <translation>%1 作为数量</translation>
    </message>
    <message>
        <source>%1 as the count</source>
        <translation>%1 作为次数</translation>
    </message>
    <message>
        <source>%1 as the basket</source>
        <translation>%1 作为购物篮</translation>
    </message>
    <message>
        <source>%1 as the session</source>
        <translation>%1 作为会话</translation>
    </message>
    <message>
        <source>%1 as the position</source>
        <translation>%1 作为位置</translation>
    </message>
    <message>
        <source>%1 as the item title</source>
        <translation>%1 作为物品标题</translation>
    </message>
    <message>
        <source>%1 as the item categories</source>
        <translation>%1 作为物品类别</translation>
    </message>
    <message>
        <source>%1 as the rating</source>
        <translation>%1 作为评分</translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation>已将 %1。</translation>
    </message>
    <message>
        <source>If so, give --layout %1.</source>
        <translation>若是如此，请指定 --layout %1。</translation>
    </message>
    <message>
        <source>this looks like a matrix, with a row for each user and a column for each item.</source>
        <translation>这看起来是一个矩阵：每行一个用户，每列一个物品。</translation>
    </message>
    <message>
        <source>each line seems to contain a user id followed by all of that user&apos;s items.</source>
        <translation>每一行似乎是一个用户 ID，后面跟着该用户的全部物品。</translation>
    </message>
    <message>
        <source>each line seems to contain a basket of items, with no user id.</source>
        <translation>每一行似乎是一个购物篮，前面没有用户 ID。</translation>
    </message>
    <message>
        <source>the workbook is damaged: %1 is missing.</source>
        <translation>工作簿已损坏：缺少 %1。</translation>
    </message>
    <message>
        <source>the archive does not contain this file.</source>
        <translation>压缩包中没有此文件。</translation>
    </message>
    <message>
        <source>the folder cannot be read (%1).</source>
        <translation>无法读取文件夹（%1）。</translation>
    </message>
    <message>
        <source>this kind of workbook cannot be read. Save it as xlsx or CSV.</source>
        <translation>无法读取这种工作簿。请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>the archive is truncated or damaged (%1).</source>
        <translation>压缩包不完整或已损坏（%1）。</translation>
    </message>
    <message>
        <source>it contains no files.</source>
        <translation>其中没有文件。</translation>
    </message>
    <message>
        <source>it contains %1 files (such as %2), and it is not clear which to read. Open one of them.</source>
        <translation>其中有 %1 个文件（如 %2），无法确定该读哪个。请打开其中一个。</translation>
    </message>
    <message>
        <source>this is not a survey response file: its header must have the columns %1.</source>
        <translation>这不是问卷答卷文件：表头缺少 %1 中的某些列。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Allowed: %3.</source>
        <translation>%1 为“%2”。允许的值：%3。</translation>
    </message>
    <message>
        <source>Correct or delete that line.</source>
        <translation>请更正或删除该行。</translation>
    </message>
    <message>
        <source>the response has no id.</source>
        <translation>答卷没有 ID。</translation>
    </message>
    <message>
        <source>the response %1 was already read with different answers. Keep only one of the two.</source>
        <translation>答卷 %1 之前已读取过，但答案不同。请只保留一份。</translation>
    </message>
    <message>
        <source>this row is longer than the limit of 4 MiB.</source>
        <translation>此行超过了 4 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>this row exceeds the limit of %1 columns.</source>
        <translation>此行超过了 %1 列的上限。</translation>
    </message>
    <message>
        <source>this is not a workbook, so it has no sheet &quot;%1&quot;.</source>
        <translation>这不是工作簿，因此没有工作表“%1”。</translation>
    </message>
    <message>
        <source>Leave out --sheet.</source>
        <translation>请去掉 --sheet。</translation>
    </message>
    <message>
        <source>a tag file needs a header with the columns item and tag.</source>
        <translation>标签文件需要有表头，并包含 item 和 tag 两列。</translation>
    </message>
    <message>
        <source>the file has no tags.</source>
        <translation>文件中没有标签。</translation>
    </message>
    <message>
        <source>%1 has tags for %2.</source>
        <translation>%1 含有 %2的标签。</translation>
    </message>
    <message>
        <source>%1 has tags for %2. Tags for items that are not in this data (%3) are kept too.</source>
        <translation>%1 含有 %2的标签。另有 %3 个物品不在此数据中，其标签也已保留。</translation>
    </message>
    <message>
        <source>the status &quot;%1&quot; must be &quot;given&quot; or &quot;rejected&quot;.</source>
        <translation>状态“%1”既不是 given，也不是 rejected。</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; has no item.</source>
        <translation>标签“%1”没有对应的物品。</translation>
    </message>
    <message>
        <source>these tags far exceed the %1 MiB that a study can hold.</source>
        <translation>这些标签远超一项研究所能保存的 %1 MiB。</translation>
    </message>
    <message>
        <source>its ids do not match the data: it has &quot;%1&quot; where the data has &quot;%2&quot;. Write ids the same way in both files.</source>
        <translation>其中的 ID 形如“%1”，而数据中为“%2”，因此无法匹配。请在两个文件中使用相同的写法。</translation>
    </message>
    <message>
        <source>User-item pairs that are in both the test file and the data: %1. They are kept in the test set, and leave the training set unless repeats are allowed.</source>
        <translation>测试文件和数据中都有的用户-物品对：%1。它们保留在测试集中；除非允许重复，否则会从训练集中移除。</translation>
    </message>
    <message>
        <source>this is an old Excel workbook (xls) or a password-protected one. Save it as xlsx without a password, or as CSV.</source>
        <translation>这是旧版 Excel 工作簿（xls），或带密码的工作簿。请将其另存为不带密码的 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>7z, RAR and LZ4 archives cannot be read. Unpack the archive and open the file inside.</source>
        <translation>无法读取 7z、RAR 和 LZ4 压缩包。请先解压，再打开其中的文件。</translation>
    </message>
    <message>
        <source>this file is in the %1 format, which cannot be read. Export its table as CSV.</source>
        <translation>此文件为 %1 格式，无法读取。请将其中的表导出为 CSV。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known. Common ones: utf-8, windows-1252, gbk, utf-16.</source>
        <translation>无法识别编码“%1”。常用编码：utf-8、windows-1252、gbk、utf-16。</translation>
    </message>
    <message>
        <source>this is not a text file, or it is UTF-16 without a byte-order mark.</source>
        <translation>这不是文本文件，或者是不带字节顺序标记（BOM）的 UTF-16 文件。</translation>
    </message>
    <message>
        <source>If it is UTF-16, give --encoding utf-16le or utf-16be.</source>
        <translation>若是后者，请指定 --encoding utf-16le 或 utf-16be。</translation>
    </message>
    <message>
        <source>this is not valid %1 text. If it is a text file, it uses another encoding.</source>
        <translation>这些字节不是 %1 文本。如果这是文本文件，它用的是其他编码。</translation>
    </message>
    <message>
        <source>Give the encoding with --encoding (such as windows-1252 or gbk).</source>
        <translation>请用 --encoding 指定编码（如 windows-1252 或 gbk）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a timestamp.</source>
        <translation>%2 中的“%1”不是时间。</translation>
    </message>
    <message>
        <source>the time formats are mixed: only one of &quot;%1&quot; in %2 and &quot;%3&quot; on line %4 is a date.</source>
        <translation>%2 中的“%1”与第 %4 行的“%3”，一个是日期，另一个不是。</translation>
    </message>
    <message>
        <source>the date formats are mixed: &quot;%1&quot; cannot be day-first, and &quot;%2&quot; on line %3 cannot be month-first.</source>
        <translation>“%1”不是日在前，而第 %3 行的“%2”又不是月在前。</translation>
    </message>
    <message>
        <source>the order of day, month and year in &quot;%1&quot; is ambiguous.</source>
        <translation>无法确定“%1”中年、月、日的顺序。</translation>
    </message>
    <message>
        <source>Give the order with --date-order %1 or, if the column is not a timestamp, give --columns time=none.</source>
        <translation>请用 --date-order %1 指定；若该列不是时间，请指定 --columns time=none。</translation>
    </message>
    <message>
        <source>Read the dates in the order %1.</source>
        <translation>已按 %1 的顺序读取日期。</translation>
    </message>
    <message>
        <source>Read the timestamps as spreadsheet serial dates.</source>
        <translation>已将时间视为电子表格的日期序列号。</translation>
    </message>
    <message>
        <source>Read the timestamps as years.</source>
        <translation>已将时间视为年份。</translation>
    </message>
    <message>
        <source>The timestamps are small numbers and were read as seconds. Only their order is meaningful.</source>
        <translation>时间的数值很小，已按秒处理，只有先后顺序有意义。</translation>
    </message>
    <message>
        <source>%1 has one date per user, so it could be a birth or sign-up date rather than the time of the interaction.</source>
        <translation>%1 中每个用户只有一个日期，它可能是交互时间，也可能是出生或注册日期。</translation>
    </message>
    <message>
        <source>Use it with --columns time=%1, or ignore it with --columns time=none.</source>
        <translation>可用 --columns time=%1 使用该列，或用 --columns time=none 忽略它。</translation>
    </message>
    <message>
        <source>a cell is longer than the limit of 4 MiB.</source>
        <translation>有单元格超过了 4 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>a formula was saved without its value. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>有公式保存时未带计算结果。请用电子表格软件打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>the workbook is damaged: the text of a cell is missing.</source>
        <translation>工作簿已损坏：缺少某个单元格的文本。</translation>
    </message>
    <message>
        <source>the file has no rows: no sheet contains a table.</source>
        <translation>文件中没有数据行：所有工作表都不含表格。</translation>
    </message>
    <message>
        <source>it has no sheet &quot;%1&quot;. Its sheets are %2.</source>
        <translation>没有工作表“%1”。现有的工作表：%2。</translation>
    </message>
    <message>
        <source>Give one with --sheet.</source>
        <translation>请用 --sheet 指定一个。</translation>
    </message>
    <message>
        <source>the workbook is damaged in %1 (%2).</source>
        <translation>工作簿的 %1 部分已损坏（%2）。</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy: Precision@%1</source>
        <translation>准确性：准确率@%1</translation>
    </message>
    <message>
        <source>The share of recommended items that are in the user&apos;s test set.</source>
        <translation>推荐的物品中，出现在该用户测试集里的比例。</translation>
    </message>
    <message>
        <source>Pooled recall</source>
        <translation>总体召回率</translation>
    </message>
    <message>
        <source>Accuracy: Pooled recall@%1</source>
        <translation>准确性：总体召回率@%1</translation>
    </message>
    <message>
        <source>Total hits divided by total test interactions (micro-averaged recall), so active users count more.</source>
        <translation>命中总数除以测试交互总数（微平均召回率），活跃用户的权重更大。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Accuracy: Recall@%1</source>
        <translation>准确性：召回率@%1</translation>
    </message>
    <message>
        <source>The share of a user&apos;s test items that are recommended, averaged over users. This is the recall that most papers report.</source>
        <translation>用户的测试物品中出现在其列表里的比例，再对用户取平均，即多数论文报告的召回率。</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Accuracy: Hit rate@%1</source>
        <translation>准确性：命中率@%1</translation>
    </message>
    <message>
        <source>The share of users whose list contains at least one of their test items.</source>
        <translation>推荐列表中至少含有一个本人测试物品的用户所占的比例。</translation>
    </message>
    <message>
        <source>NDCG</source>
        <translation>NDCG</translation>
    </message>
    <message>
        <source>Accuracy: NDCG@%1</source>
        <translation>准确性：NDCG@%1</translation>
    </message>
    <message>
        <source>Normalised discounted cumulative gain. Hits near the top count more, and an ideal list scores 1.</source>
        <translation>归一化折损累计增益。命中越靠前计分越高，理想列表为 1。</translation>
    </message>
    <message>
        <source>Graded NDCG</source>
        <translation>分级 NDCG</translation>
    </message>
    <message>
        <source>Accuracy: Graded NDCG@%1</source>
        <translation>准确性：分级 NDCG@%1</translation>
    </message>
    <message>
        <source>NDCG with the test rating as the gain of each hit.</source>
        <translation>以测试集评分作为每次命中权重的 NDCG。</translation>
    </message>
    <message>
        <source>MAP</source>
        <translation>MAP</translation>
    </message>
    <message>
        <source>Accuracy: MAP@%1</source>
        <translation>准确性：MAP@%1</translation>
    </message>
    <message>
        <source>Mean average precision. The precision at each hit is summed and divided by the largest possible number of hits, then averaged over users.</source>
        <translation>平均准确率均值。将每个命中位置的准确率求和，除以可能的最大命中数，再对用户取平均。</translation>
    </message>
    <message>
        <source>MRR</source>
        <translation>MRR</translation>
    </message>
    <message>
        <source>Accuracy: MRR@%1</source>
        <translation>准确性：MRR@%1</translation>
    </message>
    <message>
        <source>Mean reciprocal rank: 1 divided by the rank of a user&apos;s first hit, averaged over users.</source>
        <translation>用户首个命中排名的倒数，对所有用户取平均。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Catalogue coverage</source>
        <translation>物品库覆盖率</translation>
    </message>
    <message>
        <source>higher reaches more items</source>
        <translation>越高覆盖的物品越多</translation>
    </message>
    <message>
        <source>The share of the catalogue that is recommended to at least one user.</source>
        <translation>物品库中至少进入一个推荐列表的物品所占的比例。</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Entropy of item exposure</source>
        <translation>曝光的信息熵</translation>
    </message>
    <message>
        <source>higher is more even</source>
        <translation>越高越均匀</translation>
    </message>
    <message>
        <source>The Shannon entropy of how often each item is recommended.</source>
        <translation>各物品被推荐次数分布的香农熵。</translation>
    </message>
    <message>
        <source>Gini</source>
        <translation>基尼</translation>
    </message>
    <message>
        <source>Gini index of item exposure</source>
        <translation>曝光的基尼系数</translation>
    </message>
    <message>
        <source>lower is more even</source>
        <translation>越低越均匀</translation>
    </message>
    <message>
        <source>How unequally items are recommended: 0 if all are recommended equally often, and 1 if one item fills every slot.</source>
        <translation>所有物品曝光次数相同时为 0，一个物品占据全部推荐位时为 1。</translation>
    </message>
    <message>
        <source>Popularity</source>
        <translation>流行度</translation>
    </message>
    <message>
        <source>Popularity of recommended items</source>
        <translation>推荐物品的流行度</translation>
    </message>
    <message>
        <source>lower is more novel</source>
        <translation>越低越新颖</translation>
    </message>
    <message>
        <source>The mean of ln(1 + training interactions) over the recommended items.</source>
        <translation>推荐物品的 ln(1 + 训练交互数) 的均值。</translation>
    </message>
    <message>
        <source>Long tail</source>
        <translation>长尾</translation>
    </message>
    <message>
        <source>Share of long-tail items</source>
        <translation>长尾物品占比</translation>
    </message>
    <message>
        <source>higher is more novel</source>
        <translation>越高越新颖</translation>
    </message>
    <message>
        <source>The share of recommendations that are outside the most popular 20% of items.</source>
        <translation>最热门的 20% 以外的物品所占推荐位的比例。</translation>
    </message>
    <message>
        <source>Hamming distance</source>
        <translation>汉明距离</translation>
    </message>
    <message>
        <source>Difference between users&apos; lists</source>
        <translation>用户间列表的差异</translation>
    </message>
    <message>
        <source>higher is more personalised</source>
        <translation>越高越个性化</translation>
    </message>
    <message>
        <source>The share of items by which two users&apos; lists differ, averaged over all pairs of users.</source>
        <translation>两个用户的列表中，物品不同的推荐位平均所占的比例。</translation>
    </message>
    <message>
        <source>Fallback rate</source>
        <translation>兜底率</translation>
    </message>
    <message>
        <source>Slots filled by the fallback</source>
        <translation>热门物品兜底的推荐位</translation>
    </message>
    <message>
        <source>lower is more personalised</source>
        <translation>越低越个性化</translation>
    </message>
    <message>
        <source>The share of list slots filled with popular items because the model scored too few items.</source>
        <translation>因模型打分的物品太少而用热门物品补足的推荐位比例。</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Rating error: RMSE</source>
        <translation>评分误差：RMSE</translation>
    </message>
    <message>
        <source>The root mean squared error between predicted and actual test ratings.</source>
        <translation>测试集上预测评分与真实评分之差的均方根。</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Rating error: MAE</source>
        <translation>评分误差：MAE</translation>
    </message>
    <message>
        <source>The mean absolute error between predicted and actual test ratings.</source>
        <translation>测试集上预测评分与真实评分之差的绝对值的均值。</translation>
    </message>
    <message>
        <source>Repeat precision</source>
        <translation>重复物品准确率</translation>
    </message>
    <message>
        <source>Precision@%1 of repeats</source>
        <translation>重复物品的准确率@%1</translation>
    </message>
    <message>
        <source>Among the recommended items that are in the user&apos;s history, the share that are in their test set.</source>
        <translation>在已出现于用户历史的推荐物品中，属于其测试集的比例。</translation>
    </message>
    <message>
        <source>New-item precision</source>
        <translation>新物品准确率</translation>
    </message>
    <message>
        <source>Precision@%1 of items new to the user</source>
        <translation>用户未接触物品的准确率@%1</translation>
    </message>
    <message>
        <source>Among the recommended items that are new to the user, the share that are in their test set.</source>
        <translation>在用户未接触过的推荐物品中，属于其测试集的比例。</translation>
    </message>
    <message>
        <source>Repeat recall</source>
        <translation>重复物品召回率</translation>
    </message>
    <message>
        <source>Recall@%1 of repeats</source>
        <translation>重复物品的召回率@%1</translation>
    </message>
    <message>
        <source>The share of a user&apos;s repeated test items that are recommended, averaged over the users who have any.</source>
        <translation>用户测试集中的重复物品被推荐的比例，对有重复物品的用户取平均。</translation>
    </message>
    <message>
        <source>New-item recall</source>
        <translation>新物品召回率</translation>
    </message>
    <message>
        <source>Recall@%1 of items new to the user</source>
        <translation>用户未接触物品的召回率@%1</translation>
    </message>
    <message>
        <source>Among the test items that are new to a user, the share that are recommended, averaged over the users who have any.</source>
        <translation>用户未接触过的测试物品被推荐的比例，对有这类物品的用户取平均。</translation>
    </message>
    <message>
        <source>Repeat share</source>
        <translation>重复占比</translation>
    </message>
    <message>
        <source>Share of repeats in the lists</source>
        <translation>列表中重复物品的占比</translation>
    </message>
    <message>
        <source>lower offers more discovery</source>
        <translation>越低越利于发现新物品</translation>
    </message>
    <message>
        <source>The share of recommended items that are already in the user&apos;s history.</source>
        <translation>推荐物品中已在用户历史里的比例。</translation>
    </message>
    <message>
        <source>Bootstrapping confidence intervals</source>
        <translation>正在用自助法计算置信区间</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>Intra-list diversity</source>
        <translation>列表内多样性</translation>
    </message>
    <message>
        <source>higher is more diverse</source>
        <translation>越高越多样</translation>
    </message>
    <message>
        <source>One minus the mean cosine similarity between the items of a list, based on the users they share.</source>
        <translation>1 减去同一列表中物品间的平均余弦相似度（按共同用户计算）。</translation>
    </message>
    <message>
        <source>Category diversity</source>
        <translation>类别多样性</translation>
    </message>
    <message>
        <source>Intra-list category diversity</source>
        <translation>列表内类别多样性</translation>
    </message>
    <message>
        <source>One minus the mean cosine similarity between the items of a list, based on their categories.</source>
        <translation>1 减去同一列表中物品间的平均余弦相似度（按类别计算）。</translation>
    </message>
    <message>
        <source>higher means more unexpected hits</source>
        <translation>越高，意外的命中越多</translation>
    </message>
    <message>
        <source>Precision with each hit weighted by how dissimilar it is to the user&apos;s history.</source>
        <translation>一种加权的准确率：命中的物品与用户历史越不相似，计分越高。</translation>
    </message>
    <message>
        <source>Satisfaction</source>
        <translation>满意度</translation>
    </message>
    <message>
        <source>Satisfaction (taste match)</source>
        <translation>满意度（口味匹配）</translation>
    </message>
    <message>
        <source>higher is a closer match</source>
        <translation>越高越贴近各用户的口味</translation>
    </message>
    <message>
        <source>How closely the category distribution of a list matches that of the user&apos;s history. It is computed from the data, not from asking users.</source>
        <translation>列表的类别构成与用户历史的吻合程度，并非实测的用户评价。</translation>
    </message>
    <message>
        <source>Ranked %1 for this user in %2</source>
        <translation>在 %2 中位列该用户的第 %1 名</translation>
    </message>
    <message>
        <source>Unless the system that produced the lists allows repeats, the lists were made for a different split and these results are not valid.</source>
        <translation>除非生成方允许重复，否则这些列表是为另一种划分生成的，结果无效。</translation>
    </message>
    <message>
        <source>The results are valid only if the system that produced the lists never saw the test set.</source>
        <translation>只有生成方从未见过测试集，结果才公平。</translation>
    </message>
    <message>
        <source>In %5, %1 of the %2 users and %3 of the %4 items match the unfiltered data. Of the %7 recommended items, %6 are already in the user&apos;s history. The lists are ordered by %8. %9</source>
        <translation>%5 的 %2 个用户中有 %1 个、%4 个物品中有 %3 个出现在筛选前的数据中。列出的 %7 个物品中，有 %6 个已在对应用户的训练集里。列表排序依据：%8。%9</translation>
    </message>
    <message>
        <source>Lists from a file</source>
        <translation>来自文件的列表</translation>
    </message>
    <message>
        <source>Lists produced by another system, read from a file of user, item, and rank or score.</source>
        <translation>其他系统生成的结果：包含用户、物品以及排名或得分的文件。</translation>
    </message>
    <message>
        <source>The file does not list it for this user.</source>
        <translation>文件中没有为该用户列出它。</translation>
    </message>
    <message>
        <source>Trending: %1 recent interactions, weighted by age</source>
        <translation>近期热门：按时间加权后有 %1 次近期交互</translation>
    </message>
    <message>
        <source>Its users count as %1, weighted by event</source>
        <translation>按事件加权后，其用户数计为 %1</translation>
    </message>
    <message>
        <source>%1 user interacted with it</source>
        <translation>%1 个用户交互过</translation>
    </message>
    <message>
        <source>%1 users interacted with it</source>
        <translation>%1 个用户交互过</translation>
    </message>
    <message>
        <source>%1 user interacted with it in the last %2</source>
        <translation>最近 %2内有 %1 个用户交互过</translation>
    </message>
    <message>
        <source>%1 users interacted with it in the last %2</source>
        <translation>最近 %2内有 %1 个用户交互过</translation>
    </message>
    <message>
        <source>day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Recommends the items with the most users.</source>
        <translation>交互用户最多的物品。</translation>
    </message>
    <message>
        <source>Recent days</source>
        <translation>最近天数</translation>
    </message>
    <message>
        <source>Counts only the interactions in this many final days of the training set; 0 counts all days. Fewer days follow trends more closely.</source>
        <translation>只统计训练集的最后若干天；0 表示全部统计。天数越少越紧跟趋势。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>It has no training interactions in the days counted.</source>
        <translation>在所统计的日期内，训练集中没有它的记录。</translation>
    </message>
    <message>
        <source>%1 interaction in the %2 up to %3</source>
        <translation>截至 %3 的 %2 内有 %1 次交互</translation>
    </message>
    <message>
        <source>%1 interactions in the %2 up to %3</source>
        <translation>截至 %3 的 %2 内有 %1 次交互</translation>
    </message>
    <message>
        <source>How many days before the user&apos;s latest interaction count. Fewer days follow trends more closely.</source>
        <translation>统计用户最近一次交互之前多少天。天数越少，越紧跟趋势。</translation>
    </message>
    <message>
        <source>Popular at the time</source>
        <translation>当时热门</translation>
    </message>
    <message>
        <source>The items with the most interactions in the days up to the user&apos;s latest one. It suits splits in which each user ends at another time.</source>
        <translation>截至用户最近一次交互的若干天内交互最多的物品。适合各用户结束时间不同的划分方式。</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <translation>随机抽取</translation>
    </message>
    <message>
        <source>Random unseen items: a lower bound on accuracy.</source>
        <translation>任意未见过的物品：准确性的下限。</translation>
    </message>
    <message>
        <source>Where the data has an order but no timestamps: how much more the latest steps count than the earlier ones.</source>
        <translation>数据有顺序但没有时间戳时：最近的几步比更早的重要多少。</translation>
    </message>
    <message>
        <source>Weight of trends</source>
        <translation>趋势权重</translation>
    </message>
    <message>
        <source>How much an item gains if many users have taken it lately. At 0, only the user&apos;s own history counts.</source>
        <translation>近期有很多用户选择的物品能加多少分。为 0 时只看用户自己的历史。</translation>
    </message>
    <message>
        <source>Buy it again</source>
        <translation>再次购买</translation>
    </message>
    <message>
        <source>The user&apos;s own items, by how often and how lately they took them. It is the baseline to beat when repeats are allowed.</source>
        <translation>用户自己选择过的物品，按频率和时间远近排序。允许重复时，它是需要超越的基线。</translation>
    </message>
    <message>
        <source>It is not in the user&apos;s history.</source>
        <translation>它不在该用户的历史中。</translation>
    </message>
    <message>
        <source>Already in the user&apos;s history</source>
        <translation>已在该用户的历史中</translation>
    </message>
    <message>
        <source>Already in the user&apos;s history (%1)</source>
        <translation>已在该用户的历史中，时间为 %1</translation>
    </message>
    <message>
        <source>Recently seen</source>
        <translation>最近交互</translation>
    </message>
    <message>
        <source>The user&apos;s own items, most recent first.</source>
        <translation>用户自己选择过的物品，最近的排在最前。</translation>
    </message>
    <message>
        <source>A blend cannot be a member of a blend. Give that blend&apos;s members instead.</source>
        <translation>融合模型不能作为另一个融合模型的成员。请改为列出它的成员。</translation>
    </message>
    <message>
        <source>Lists from a file cannot be blended, because their weight would have to be learnt on data that the system behind them has seen.</source>
        <translation>文件中的列表不能参与融合，因为学习其权重所用的数据已被生成它们的系统见过。</translation>
    </message>
    <message>
        <source>Weight of member %1</source>
        <translation>成员 %1 的权重</translation>
    </message>
    <message>
        <source>How much the member&apos;s ranking counts. Auto learns it on a validation set. A negative weight pushes the member&apos;s favourites down.</source>
        <translation>该成员的排名所占的分量。“自动”会在验证集上学习。负权重会把该成员偏爱的物品往后排。</translation>
    </message>
    <message>
        <source>Candidates per member</source>
        <translation>每个成员的候选数</translation>
    </message>
    <message>
        <source>How many of each member&apos;s top items the blend chooses from. Auto is 30, or more for a longer list.</source>
        <translation>融合模型从每个成员排名最前的多少个物品中挑选。“自动”为 30，列表更长时会更多。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>A weighted sum of other models&apos; rankings, with weights that are learnt on a validation set.</source>
        <translation>其他模型排名的加权和，权重在验证集上学得。</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>The models to blend, as in next+ease(half_life=60)+popular. By default, they suit the data.</source>
        <translation>要融合的模型，如 next+ease(half_life=60)+popular。默认根据数据选择。</translation>
    </message>
    <message>
        <source>It is not among the top items of any member.</source>
        <translation>它不在任何成员排名靠前的物品之中。</translation>
    </message>
    <message>
        <source>This model needs ratings, and the training set has none. Choose another split.</source>
        <translation>此模型需要评分，而训练集中没有评分。请改用其他划分。</translation>
    </message>
    <message>
        <source>Content-based</source>
        <translation>基于内容</translation>
    </message>
    <message>
        <source>Items with text similar to the user&apos;s items.</source>
        <translation>与用户历史物品用词相近的物品。</translation>
    </message>
    <message>
        <source>How many neighbours with similar text each item keeps. With a higher k, an item reaches more users but matches them less closely.</source>
        <translation>每个物品取多少个用词相近的物品。越多能触达的用户越多，但越不贴切。</translation>
    </message>
    <message>
        <source>It is not among the k nearest neighbours, by text, of the items in the history.</source>
        <translation>按文本计算，它不在历史物品的 k 个近邻之中。</translation>
    </message>
    <message>
        <source>Finding each item&apos;s nearest neighbours</source>
        <translation>正在查找各物品的近邻</translation>
    </message>
    <message>
        <source>no item in the history has an informative word</source>
        <translation>历史物品都没有具备区分度的词</translation>
    </message>
    <message>
        <source>shared words: %1</source>
        <translation>共有词：%1</translation>
    </message>
    <message>
        <source>%1 of the %2 items have no informative words, so they cannot be scored by content. Add descriptions or tags.</source>
        <translation>%2 个物品中有 %1 个没有具备区分度的词，无法按内容打分。请添加描述或标签。</translation>
    </message>
    <message>
        <source>Mapping words to latent factors</source>
        <translation>正在关联词与因子</translation>
    </message>
    <message>
        <source>This many factors</source>
        <translation>这么多因子</translation>
    </message>
    <message>
        <source>Use fewer factors.</source>
        <translation>请减少因子数。</translation>
    </message>
    <message>
        <source>New item, scored from its word “%1”</source>
        <translation>新物品，依据其中的词“%1”打分</translation>
    </message>
    <message>
        <source>The score of an average item for this user</source>
        <translation>一般物品对该用户的得分</translation>
    </message>
    <message>
        <source>Ridge penalty</source>
        <translation>岭惩罚</translation>
    </message>
    <message>
        <source>The L2 penalty on the word weights. A higher value makes new items more like the average item.</source>
        <translation>词权重的 L2 惩罚。越大，新物品越接近平均物品。</translation>
    </message>
    <message>
        <source>Content LFM</source>
        <translation>内容 LFM</translation>
    </message>
    <message>
        <source>LFM that predicts a new item&apos;s factors from its text.</source>
        <translation>根据文本预测新物品因子的 LFM。</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Either it has no training interactions and no informative words, or no item in the history has training interactions.</source>
        <translation>它既没有训练记录，也没有具备区分度的词；或者历史物品都没有训练记录。</translation>
    </message>
    <message>
        <source>Reading the item text</source>
        <translation>正在读取物品的文本</translation>
    </message>
    <message>
        <source>Max. document frequency</source>
        <translation>最大文档频率</translation>
    </message>
    <message>
        <source>Drops words that occur in more than this share of the items and in more than 20 items. Categories and tags are always kept. A lower value keeps only rarer words.</source>
        <translation>出现在超过此比例且多于 20 个物品中的词会被丢弃，类别和标签中的除外。越低，留下的词越少见。</translation>
    </message>
    <message>
        <source>This many topics</source>
        <translation>这么多主题</translation>
    </message>
    <message>
        <source>Use fewer topics.</source>
        <translation>请减少主题数。</translation>
    </message>
    <message>
        <source>topic %1 (%2)</source>
        <translation>主题 %1（%2）</translation>
    </message>
    <message>
        <source>Finding the topics</source>
        <translation>正在提取主题</translation>
    </message>
    <message>
        <source>both about %1</source>
        <translation>共有%1</translation>
    </message>
    <message>
        <source>The number of LDA topics. More topics separate finer subjects, but need longer texts.</source>
        <translation>将词归入多少个主题。越多区分得越细，但需要更长的文本。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>The number of Gibbs sampling passes over the words. More passes give more distinct topics, but take longer.</source>
        <translation>对所有词做 Gibbs 采样的遍数。越多主题越清晰，但耗时越长。</translation>
    </message>
    <message>
        <source>Topics (LDA)</source>
        <translation>主题（LDA）</translation>
    </message>
    <message>
        <source>Items on the same topics as the user&apos;s items.</source>
        <translation>与用户历史物品主题相近的物品。</translation>
    </message>
    <message>
        <source>How many neighbours with similar topics each item keeps. With a higher k, an item reaches more users but matches them less closely.</source>
        <translation>每个物品取多少个主题相近的物品。越多能触达的用户越多，但越不贴切。</translation>
    </message>
    <message>
        <source>It is not among the k nearest neighbours, by topic, of the items in the history.</source>
        <translation>按主题计算，它不在历史物品的 k 个近邻之中。</translation>
    </message>
    <message>
        <source>Damping factor</source>
        <translation>阻尼系数</translation>
    </message>
    <message>
        <source>The probability that the walk continues instead of restarting at the user. A higher value reaches further and favours popular items.</source>
        <translation>继续游走而不是回到用户重新出发的概率。越大走得越远，也越容易落到热门物品上。</translation>
    </message>
    <message>
        <source>Stops the walk after this many steps; 0 uses the exact stationary distribution. It takes three steps to reach an unseen item.</source>
        <translation>游走若干步后停止；0 表示直到收敛。至少三步才能到达新物品。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>PersonalRank</source>
        <translation>PersonalRank</translation>
    </message>
    <message>
        <source>A random walk with restart from the user.</source>
        <translation>从用户出发的带重启随机游走。</translation>
    </message>
    <message>
        <source>The walk cannot reach it from this history within the allowed number of steps.</source>
        <translation>在游走的步数内，没有经由共同物品从该历史通向它的路径。</translation>
    </message>
    <message>
        <source>How many neighbours each item keeps. A higher k gives more stable lists, and favours popular items.</source>
        <translation>每个物品保留多少个近邻。越多列表越稳定，但也越偏热门。</translation>
    </message>
    <message>
        <source>Popularity penalty (β)</source>
        <translation>流行度惩罚（β）</translation>
    </message>
    <message>
        <source>How strongly popular items are penalised. A higher value favours niche items.</source>
        <translation>按候选物品的流行度降权的力度。越大，推荐的物品越冷门。</translation>
    </message>
    <message>
        <source>Transition exponent (α)</source>
        <translation>转移指数（α）</translation>
    </message>
    <message>
        <source>The power to which each transition probability is raised. A higher value gives more weight to short histories and rare items.</source>
        <translation>每一步转移概率的幂次。越大，短历史和冷门物品的影响越大。</translation>
    </message>
    <message>
        <source>RP3β</source>
        <translation>RP3β</translation>
    </message>
    <message>
        <source>A three-step random walk with a penalty on popular items.</source>
        <translation>三步随机游走，并对热门物品降权。</translation>
    </message>
    <message>
        <source>It is not among the k nearest neighbours of any item in the history.</source>
        <translation>它不在任何历史物品的 k 个近邻之中。</translation>
    </message>
    <message>
        <source>The random walk could not be solved. Lower the damping factor (alpha).</source>
        <translation>无法求解随机游走。请调低阻尼系数（alpha）。</translation>
    </message>
    <message>
        <source>Popularity factor</source>
        <translation>流行度因子</translation>
    </message>
    <message>
        <source>The initial value of every user&apos;s first factor, which lets that factor learn item popularity. A higher value favours popular items. Auto is 1 if users or items average two interactions or fewer, and 0 otherwise.</source>
        <translation>每个用户第一个隐因子的初始值，用于学习物品的流行度。越大，列表越偏热门。“自动”为 0；当用户或物品的平均交互不超过两条时为 1。</translation>
    </message>
    <message>
        <source>BPR</source>
        <translation>BPR</translation>
    </message>
    <message>
        <source>Latent factors trained with a pairwise ranking loss.</source>
        <translation>用成对排序损失训练隐因子。</translation>
    </message>
    <message>
        <source>Logistic loss</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>It has no training interactions, or no item in the history has any.</source>
        <translation>它没有训练记录，或者历史物品都没有训练记录。</translation>
    </message>
    <message>
        <source>Fitting %1: epoch %2</source>
        <translation>正在拟合 %1：第 %2 轮</translation>
    </message>
    <message>
        <source>Training diverged in epoch %1. %2</source>
        <translation>训练在第 %1 轮发散。%2</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The number of passes over the training set. More epochs fit it better, but eventually overfit.</source>
        <translation>训练时遍历数据的次数。越多拟合越好，但最终会过拟合。</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子数</translation>
    </message>
    <message>
        <source>The number of latent factors for each user and item. More factors capture finer preferences, but take longer.</source>
        <translation>用多少个隐因子描述每个用户和物品。越多越能区分细微的口味，但耗时越长。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each gradient step. A higher rate learns faster, but training diverges if it is too high.</source>
        <translation>训练时每一步的步长。越大学得越快，过大则会发散。</translation>
    </message>
    <message>
        <source>iALS has no numerically stable solution. Increase the regularisation.</source>
        <translation>iALS 的方程没有稳定解。请调高正则化。</translation>
    </message>
    <message>
        <source>Increase the regularisation.</source>
        <translation>请调高正则化。</translation>
    </message>
    <message>
        <source>Unobserved weight</source>
        <translation>未交互对的权重</translation>
    </message>
    <message>
        <source>The weight of unobserved pairs, which pulls every score towards 0. A higher value favours popular items. Auto is 35 times the density of the training set, up to 0.5.</source>
        <translation>把所有得分拉向 0 的力度。越大，列表越偏热门。“自动”为训练集密度的 35 倍，最大 0.5。</translation>
    </message>
    <message>
        <source>Weights each interaction&apos;s error by its rating or, if the data has no ratings, by ln(1 + count).</source>
        <translation>将每条交互的误差乘以其评分；数据没有评分时，乘以 ln(1 + 次数)。</translation>
    </message>
    <message>
        <source>iALS</source>
        <translation>iALS</translation>
    </message>
    <message>
        <source>Latent factors by implicit alternating least squares.</source>
        <translation>用隐式交替最小二乘法学习隐因子。</translation>
    </message>
    <message>
        <source>Loss per interaction</source>
        <translation>每条交互的损失</translation>
    </message>
    <message>
        <source>Factor %1 (e.g. %2)</source>
        <translation>隐因子 %1，如 %2</translation>
    </message>
    <message>
        <source>Negatives per positive</source>
        <translation>负正样本比</translation>
    </message>
    <message>
        <source>How many unseen items are sampled as negatives for each interaction, favouring popular ones. Accuracy rises up to about 10, while coverage falls.</source>
        <translation>为每条交互抽取多少个未见过的物品作为负样本，热门物品更常被抽到。在约 10 以内，越多准确性越高，但覆盖率会降低。</translation>
    </message>
    <message>
        <source>Learning rate decay</source>
        <translation>学习率衰减</translation>
    </message>
    <message>
        <source>The learning rate is multiplied by this after each epoch. With a lower value, training settles sooner.</source>
        <translation>每轮结束后学习率所乘的系数。越小越早稳定。</translation>
    </message>
    <message>
        <source>Negatives by popularity</source>
        <translation>按流行度采样的比例</translation>
    </message>
    <message>
        <source>The share of negatives sampled by popularity rather than uniformly. A higher value favours niche items. Auto is 1, or less if users or items average under six interactions.</source>
        <translation>按流行度而非均匀抽取的负样本比例。越大，列表越不偏热门。“自动”为 1；当用户或物品的平均交互少于六条时会更小。</translation>
    </message>
    <message>
        <source>%1 Auto is 0.02, and up to 0.1 on sparse data.</source>
        <translation>%1“自动”为 0.02，在稀疏数据上最大为 0.1。</translation>
    </message>
    <message>
        <source>LFM</source>
        <translation>LFM</translation>
    </message>
    <message>
        <source>Latent factors trained with negative sampling.</source>
        <translation>用负采样训练隐因子。</translation>
    </message>
    <message>
        <source>The training samples of one epoch</source>
        <translation>一轮训练的样本</translation>
    </message>
    <message>
        <source>Use fewer negative samples, or filter the data.</source>
        <translation>请减少负样本数，或筛选数据。</translation>
    </message>
    <message>
        <source>Lower the learning rate.</source>
        <translation>请调低学习率。</translation>
    </message>
    <message>
        <source>Training diverged on this history. Lower the learning rate.</source>
        <translation>在该历史上训练时发散。请调低学习率。</translation>
    </message>
    <message>
        <source>Discount very active users</source>
        <translation>降低活跃用户的权重</translation>
    </message>
    <message>
        <source>Weights each user by their number of items to the power of minus this value. A higher value lets occasional users count more.</source>
        <translation>每个用户的权重是其物品数的负该值次幂。值越大，偶尔使用的用户分量越重。</translation>
    </message>
    <message>
        <source>EASE</source>
        <translation>EASE</translation>
    </message>
    <message>
        <source>A linear item-item model, solved in closed form.</source>
        <translation>有闭式解的线性物品-物品模型。</translation>
    </message>
    <message>
        <source>It has no training interactions, or no item in the history leads to it.</source>
        <translation>它没有训练交互，或历史中没有物品指向它。</translation>
    </message>
    <message>
        <source>With %1 items, the model is sparse: each item is predicted from its %2 nearest neighbours.</source>
        <translation>由于有 %1 个物品，模型采用稀疏形式：每个物品由其最近的 %2 个邻居预测。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>随机失活</translation>
    </message>
    <message>
        <source>Adds a penalty that grows with an item&apos;s popularity, so that the model leans less on best-sellers. It usually needs less regularisation.</source>
        <translation>加入随物品流行度增大的惩罚，使模型少依赖畅销物品。这时通常只需较小的正则化。</translation>
    </message>
    <message>
        <source>Items solved jointly</source>
        <translation>联合求解的物品数</translation>
    </message>
    <message>
        <source>Without a number of neighbours, this many of the most frequent items are solved together, and each rarer one is fitted to what they leave over. That is much faster. Auto is 1,000 for over 2,000 items, unless the exact solution was asked for.</source>
        <translation>未设邻居数时，最常见的这么多个物品一起求解，其余每个较少见的物品分别拟合剩下的残差，这样快得多。物品超过 2,000 个时“自动”为 1,000，除非要求精确解。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居数</translation>
    </message>
    <message>
        <source>How many items each item is predicted from; 0 gives the exact solution, from all items. Auto is exact for small catalogues and 100 for large ones, where it needs far less time and memory.</source>
        <translation>每个物品由多少个物品来预测；0 表示用全部物品求精确解。“自动”对小目录求精确解，对大目录取 100，所需时间和内存少得多。</translation>
    </message>
    <message>
        <source>How much more the latest steps count than the earlier ones.</source>
        <translation>最近的几步比更早的重要多少。</translation>
    </message>
    <message>
        <source>Steps remembered</source>
        <translation>记住的步数</translation>
    </message>
    <message>
        <source>How many of a user&apos;s latest steps predict the next one. Fewer steps follow the moment more closely.</source>
        <translation>用用户最近的多少步来预测下一步。步数越少，越贴近当下。</translation>
    </message>
    <message>
        <source>Next item</source>
        <translation>下一物品</translation>
    </message>
    <message>
        <source>A linear model of what follows what, which predicts a user&apos;s next step from their latest ones.</source>
        <translation>描述先后关系的线性模型，根据用户最近的几步预测下一步。</translation>
    </message>
    <message>
        <source>In the training set, it never follows the items of the user&apos;s latest steps.</source>
        <translation>在训练集中，它从未出现在该用户最近几步的物品之后。</translation>
    </message>
    <message>
        <source>The model has no numerically stable solution. Increase the regularisation.</source>
        <translation>模型没有数值稳定的解。请增大正则化。</translation>
    </message>
    <message>
        <source>A weight between every two of %1 items</source>
        <translation>%1 个物品两两之间的权重</translation>
    </message>
    <message>
        <source>Set a number of neighbours, such as 100, or drop rare items with the k-core filter.</source>
        <translation>请设置邻居数（如 100），或用 k-core 筛选去掉少见的物品。</translation>
    </message>
    <message>
        <source>A regression over %1 neighbours</source>
        <translation>基于 %1 个邻居的回归</translation>
    </message>
    <message>
        <source>Use fewer neighbours.</source>
        <translation>请减少邻居数。</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>How strongly large weights are penalised. A higher value gives a simpler model that favours popular items.</source>
        <translation>对较大权重的惩罚力度。越大模型越简单，列表越偏热门。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Popularity penalty</source>
        <translation>流行度惩罚</translation>
    </message>
    <message>
        <source>How strongly popular items are penalised; 0.5 gives the cosine similarity. A higher value favours niche items, but accuracy soon falls.</source>
        <translation>按候选物品的流行度降权的力度。0.5 即余弦相似度；越大推荐的物品越冷门，准确性也会很快下降。</translation>
    </message>
    <message>
        <source>Discount very active users (IUF)</source>
        <translation>活跃用户降权（IUF）</translation>
    </message>
    <message>
        <source>Inverse user frequency: very active users count less towards item similarity. It tends to raise accuracy a little.</source>
        <translation>逆用户频率：非常活跃的用户对物品相似度的贡献更小。通常能略微提高准确性。</translation>
    </message>
    <message>
        <source>Normalise similarities</source>
        <translation>相似度归一化</translation>
    </message>
    <message>
        <source>Scales each item&apos;s largest similarity to 1, so that niche items count as much as popular ones. It tends to raise coverage.</source>
        <translation>将每个物品最大的相似度缩放为 1，让小众物品也能起作用。通常能提高覆盖率。</translation>
    </message>
    <message>
        <source>Rating agreement</source>
        <translation>评分一致性</translation>
    </message>
    <message>
        <source>The more a user&apos;s ratings of two items differ, the less that user adds to their similarity. Exponential is the strictest.</source>
        <translation>用户对两个物品的评分相差越大，由此建立的关联越弱。“指数”最严格。</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>倒数</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑函数</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Shrinks similarities that are based on few users. A higher value keeps obscure items out of the lists.</source>
        <translation>削弱仅基于少数用户的相似度。越大，越能把生僻物品挡在列表之外。</translation>
    </message>
    <message>
        <source>Max. profile size</source>
        <translation>用户历史长度上限</translation>
    </message>
    <message>
        <source>Users with more interactions than this are ignored when computing similarities; 0 means no limit. Use it to exclude bulk buyers.</source>
        <translation>交互数超过此值的用户不参与相似度计算；0 表示不限。可用于排除批量采购者。</translation>
    </message>
    <message>
        <source>ItemCF</source>
        <translation>ItemCF</translation>
    </message>
    <message>
        <source>Item-based kNN for top-N recommendation.</source>
        <translation>用于 Top-N 推荐的基于物品的 kNN。</translation>
    </message>
    <message>
        <source>With this k, it is not a neighbour of any item in the history.</source>
        <translation>在当前 k 值下，它不是任何历史物品的近邻。</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>近邻数（k）</translation>
    </message>
    <message>
        <source>Neighbourhood of</source>
        <translation>近邻取自</translation>
    </message>
    <message>
        <source>“History” uses the k nearest neighbours of each item in the user&apos;s history. “Candidate” uses those of each candidate item, and covers more of the catalogue.</source>
        <translation>“历史”使用每个历史物品的 k 个近邻；“候选物品”使用每个候选物品的 k 个近邻，对物品库的覆盖更广。</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选物品</translation>
    </message>
    <message>
        <source>Weight by rating or count</source>
        <translation>按评分或次数加权</translation>
    </message>
    <message>
        <source>Weights each interaction by its rating or, if the data has no ratings, by ln(1 + count).</source>
        <translation>按评分为每条交互加权；数据没有评分时，按 ln(1 + 次数) 加权。</translation>
    </message>
    <message>
        <source>How many similar users are used. A higher k gives more stable lists, and favours popular items.</source>
        <translation>参考多少个相似用户。越多列表越稳定，但也越偏热门。</translation>
    </message>
    <message>
        <source>How the overlap of two users&apos; histories is normalised. Jaccard favours users whose histories are of similar length.</source>
        <translation>两个用户的共同物品如何缩放。Jaccard 偏向历史长度相近的用户。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation>Jaccard</translation>
    </message>
    <message>
        <source>Discount popular items (IIF)</source>
        <translation>热门物品降权（IIF）</translation>
    </message>
    <message>
        <source>Inverse item frequency: sharing a rare item counts for more than sharing a best-seller. It tends to raise coverage a little.</source>
        <translation>逆物品频率：共有一个冷门物品，比共有一个畅销品更有分量。通常能略微提高覆盖率。</translation>
    </message>
    <message>
        <source>UserCF</source>
        <translation>UserCF</translation>
    </message>
    <message>
        <source>User-based kNN for top-N recommendation.</source>
        <translation>用于 Top-N 推荐的基于用户的 kNN。</translation>
    </message>
    <message>
        <source>None of the k most similar users contributes to its score.</source>
        <translation>最相似的 k 个用户对它的得分都没有贡献。</translation>
    </message>
    <message>
        <source>%1% of the %2 users with %3</source>
        <translation>%3 的 %2 个用户中的 %1%</translation>
    </message>
    <message>
        <source>none of the attributes that the model uses is known for this user</source>
        <translation>模型所依据的属性，该用户均未知</translation>
    </message>
    <message>
        <source>No attribute is used, because none has an average of at least 10 users per value. Choose attributes yourself in the model&apos;s Attributes setting, for example %1.</source>
        <translation>没有哪个属性的每个取值平均达到 10 个用户，因此未使用任何属性。请在模型的“属性”设置中选择，如 %1。</translation>
    </message>
    <message>
        <source>Demographic</source>
        <translation>人口统计</translation>
    </message>
    <message>
        <source>Items popular among users with the same attributes.</source>
        <translation>属性相同的用户交互过的物品。</translation>
    </message>
    <message>
        <source>Divide by popularity</source>
        <translation>除以流行度</translation>
    </message>
    <message>
        <source>Divides each score by the item&apos;s popularity, as in Xiang Liang&apos;s book. Lists become more novel, but much less accurate.</source>
        <translation>按项亮书中的公式，将得分除以物品的流行度。列表更新颖，但准确性低得多。</translation>
    </message>
    <message>
        <source>Damping (alpha)</source>
        <translation>阻尼（alpha）</translation>
    </message>
    <message>
        <source>Added to the item&apos;s popularity when “Divide by popularity” is on. A higher value keeps obscure items out.</source>
        <translation>除以流行度时，加在流行度上的值。越大越能排除生僻物品。</translation>
    </message>
    <message>
        <source>Combine attributes</source>
        <translation>属性组合方式</translation>
    </message>
    <message>
        <source>“Sum” adds up the scores for each attribute. “Joint” uses only the users who match on all attributes: a more similar but smaller group.</source>
        <translation>将各属性值的偏好相加，或只参考所有属性都相同的用户；后者更相近，但人数更少。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>联合</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The user attributes that the model uses. By default, it uses every attribute with an average of at least 10 users per value.</source>
        <translation>所依据的用户属性。默认使用每个取值平均至少有 10 个用户的所有属性。</translation>
    </message>
    <message>
        <source>No training user with these attributes interacted with it.</source>
        <translation>训练集中具有这些属性的用户都没有交互过它。</translation>
    </message>
    <message>
        <source>%1% of the %2 users who answered “%3”</source>
        <translation>回答“%3”的 %2 个用户中的 %1%</translation>
    </message>
    <message>
        <source>%1% of all users interacted with it</source>
        <translation>全部用户中有 %1% 交互过</translation>
    </message>
    <message>
        <source>Questions (depth)</source>
        <translation>问题数（深度）</translation>
    </message>
    <message>
        <source>The maximum number of items that a new user is asked about. More questions find a more similar group, but take more of the user&apos;s time.</source>
        <translation>最多向新用户询问多少个物品。越多找到的群体越相近，但也越考验耐心。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Smooths each group&apos;s scores towards those of its parent in the tree, with the weight of this many users. A higher value gives more stable lists, with more popular items.</source>
        <translation>每个群体从回答前的上一级群体借用相当于多少个用户的数据。越大列表越稳定，也越偏热门。</translation>
    </message>
    <message>
        <source>Candidate questions</source>
        <translation>候选问题数</translation>
    </message>
    <message>
        <source>Questions are chosen from this many of the most popular items. More candidates can separate users better, but take longer.</source>
        <translation>问题从最热门的这么多个物品中选出。越多区分效果可能越好，但耗时越长。</translation>
    </message>
    <message>
        <source>Like threshold</source>
        <translation>喜欢阈值</translation>
    </message>
    <message>
        <source>A rating at or above this counts as a like, and a lower one as a dislike.</source>
        <translation>评分达到此值算喜欢，低于此值算不喜欢。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Use the answers</source>
        <translation>使用回答</translation>
    </message>
    <message>
        <source>When this is off, the list comes from Popular, but the items in the questions are still excluded. This gives a fair baseline for the interview.</source>
        <translation>关闭后仍会询问并排除同样的物品，但列表由热门模型给出：这是公平的基线。</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>引导问答</translation>
    </message>
    <message>
        <source>Asks a few questions, then recommends what is popular among users who gave the same answers.</source>
        <translation>先问几个问题，再推荐回答相同的用户交互过的物品。</translation>
    </message>
    <message>
        <source>Popular without interview items</source>
        <translation>热门（排除问到的物品）</translation>
    </message>
    <message>
        <source>No training user with these answers interacted with it.</source>
        <translation>训练集中这样回答的用户都没有交互过它。</translation>
    </message>
    <message>
        <source>likes %1</source>
        <translation>喜欢 %1</translation>
    </message>
    <message>
        <source>dislikes %1</source>
        <translation>不喜欢 %1</translation>
    </message>
    <message>
        <source>does not know %1</source>
        <translation>不了解 %1</translation>
    </message>
    <message>
        <source>The users have no attribute &quot;%1&quot;. Add a user file.</source>
        <translation>用户没有属性“%1”。请添加用户文件。</translation>
    </message>
    <message>
        <source>The users have no attribute &quot;%1&quot;. Their attributes are: %2.</source>
        <translation>用户没有属性“%1”。现有属性：%2。</translation>
    </message>
    <message>
        <source>a joint group needs every attribute, and %1 is unknown</source>
        <translation>联合分组需要全部属性，而 %1 未知</translation>
    </message>
    <message>
        <source>no training user has %1</source>
        <translation>训练集中没有 %1 的用户</translation>
    </message>
    <message>
        <source>The item&apos;s mean rating</source>
        <translation>它的平均评分</translation>
    </message>
    <message>
        <source>Item kNN on %1 items</source>
        <translation>在 %1 个物品上运行物品 kNN</translation>
    </message>
    <message>
        <source>Drop rare items with the k-core filter, or use matrix factorisation.</source>
        <translation>请用 k-core 筛选去掉冷门物品，或改用矩阵分解。</translation>
    </message>
    <message>
        <source>How many of the user&apos;s rated items are used, most similar first. A higher k gives more stable predictions.</source>
        <translation>参考用户评过分的多少个物品，最相似的优先。越多预测越稳定。</translation>
    </message>
    <message>
        <source>Shrinks predictions with little evidence towards the item&apos;s mean. A higher value shrinks them more.</source>
        <translation>把依据不足的预测拉向物品的平均分。越大越不信任这类预测。</translation>
    </message>
    <message>
        <source>Item kNN (ratings)</source>
        <translation>物品 kNN（评分）</translation>
    </message>
    <message>
        <source>Predicts a rating from the user&apos;s ratings of similar items.</source>
        <translation>根据相似物品的评分预测评分。</translation>
    </message>
    <message>
        <source>It has no training interactions.</source>
        <translation>它没有训练记录。</translation>
    </message>
    <message>
        <source>Shrinks each bias towards 0, as if there were this many extra average ratings. A higher value keeps items with few ratings off the top of the list.</source>
        <translation>把偏置拉向 0，相当于多了这么多条平均水平的评分。越大，评分少的物品越难排在前列。</translation>
    </message>
    <message>
        <source>Personalised mean</source>
        <translation>个性化均值</translation>
    </message>
    <message>
        <source>The global mean plus an item bias and a user bias.</source>
        <translation>均值加上物品偏置和用户偏置。</translation>
    </message>
    <message>
        <source>The mean of all ratings</source>
        <translation>所有评分的均值</translation>
    </message>
    <message>
        <source>This user&apos;s bias, the same for every item</source>
        <translation>该用户的偏置，对所有物品相同</translation>
    </message>
    <message>
        <source>The item&apos;s bias (%1), the same for every user</source>
        <translation>它的偏置，对所有用户均为 %1</translation>
    </message>
    <message>
        <source>There are no ratings to predict from, so the personalised mean is used. %1</source>
        <translation>没有可据以预测的评分，改用个性化均值。%1</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Matrix factorisation</source>
        <translation>矩阵分解</translation>
    </message>
    <message>
        <source>Predicts ratings from latent factors and biases.</source>
        <translation>根据隐因子和偏置预测评分。</translation>
    </message>
    <message>
        <source>The mean of this user&apos;s actual and predicted ratings</source>
        <translation>该用户真实评分与预测评分的均值</translation>
    </message>
    <message>
        <source>User %1 (cluster %2) rated it %3</source>
        <translation>用户 %1（簇 %2）给它评了 %3 分</translation>
    </message>
    <message>
        <source>User %1 (cluster %2), predicted %3</source>
        <translation>用户 %1（簇 %2），预测为 %3 分</translation>
    </message>
    <message>
        <source>A sample of at most %1 of the %2 users was clustered. The others were assigned to the nearest cluster.</source>
        <translation>从 %2 个用户中抽取了至多 %1 个进行聚类，其余用户归入最近的簇。</translation>
    </message>
    <message>
        <source>The number of clusters that the dendrogram is cut into, unless a distance threshold is set. More clusters leave fewer neighbours to choose from.</source>
        <translation>未设置距离阈值时，将聚类树切成多少个簇。越多，可选的近邻越少。</translation>
    </message>
    <message>
        <source>How many of the most similar users in the same cluster are used. A higher k gives more stable predictions.</source>
        <translation>参考同一簇中最相似的多少个用户。越多预测越稳定。</translation>
    </message>
    <message>
        <source>The distance between users&apos; latent factors that is used for clustering. Euclidean tends to give one giant cluster.</source>
        <translation>聚类时如何比较用户的因子。欧氏距离容易产生一个巨大的簇。</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>How two users&apos; ratings are compared once the missing ones are filled in. Pearson subtracts each user&apos;s mean first.</source>
        <translation>如何比较两个用户填充后的评分。皮尔逊会先减去各用户的均值。</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>皮尔逊</translation>
    </message>
    <message>
        <source>Distance threshold</source>
        <translation>距离阈值</translation>
    </message>
    <message>
        <source>Cuts the dendrogram at this distance instead of into a fixed number of clusters; 0 turns it off. A lower value gives more clusters.</source>
        <translation>在此高度切分聚类树，而不按簇数切分；0 表示关闭。越低簇越多。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>MF with clusters</source>
        <translation>矩阵分解加聚类</translation>
    </message>
    <message>
        <source>Fills in missing ratings by matrix factorisation, then runs user kNN within clusters of users.</source>
        <translation>先用矩阵分解填充缺失评分，再在用户簇内做用户 kNN。</translation>
    </message>
    <message>
        <source>Shrinks similarities that are based on few co-ratings. A higher value shrinks them more.</source>
        <translation>削弱仅基于少量共同评分的相似度。越大越不信任这类相似度。</translation>
    </message>
    <message>
        <source>Clustering the users</source>
        <translation>正在对用户聚类</translation>
    </message>
    <message>
        <source>Clustering %1 users</source>
        <translation>对 %1 个用户聚类</translation>
    </message>
    <message>
        <source>Drop users with the k-core filter, or use matrix factorisation.</source>
        <translation>请用 k-core 筛选去掉部分用户，或改用矩阵分解。</translation>
    </message>
    <message>
        <source>This user&apos;s mean rating</source>
        <translation>该用户的平均评分</translation>
    </message>
    <message>
        <source>How many of the users who rated the item are used, most similar first. A higher k gives more stable predictions.</source>
        <translation>参考给物品评过分的多少个用户，最相似的优先。越多预测越稳定。</translation>
    </message>
    <message>
        <source>Pearson compares mean-centred ratings on co-rated items, and adjusted cosine does so on all items. Cosine compares raw ratings.</source>
        <translation>皮尔逊比较共同物品上的离差，修正余弦比较所有物品上的离差，余弦则比较原始评分。</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>修正余弦</translation>
    </message>
    <message>
        <source>Shrinks predictions with little evidence towards the user&apos;s mean. At 0, items with a single rating fill the lists.</source>
        <translation>把依据不足的预测拉向用户的平均分。设为 0 时，列表会被只有一人评分的物品占满。</translation>
    </message>
    <message>
        <source>User kNN (ratings)</source>
        <translation>用户 kNN（评分）</translation>
    </message>
    <message>
        <source>Predicts a rating from the ratings of similar users.</source>
        <translation>根据相似用户的评分预测评分。</translation>
    </message>
    <message>
        <source>Liu&apos;s method: ItemCF with rating agreement, re-ranked to match each user&apos;s category distribution.</source>
        <translation>Liu 的方法：带评分一致性的 ItemCF，再按各用户的类别分布重排。</translation>
    </message>
    <message>
        <source>ItemCF that discounts very active users, from Xiang Liang&apos;s book.</source>
        <translation>项亮书中对活跃用户降权的 ItemCF。</translation>
    </message>
    <message>
        <source>ItemCF with normalised similarities, from Xiang Liang&apos;s book.</source>
        <translation>项亮书中将相似度归一化的 ItemCF。</translation>
    </message>
    <message>
        <source>UserCF that goes by a user&apos;s latest steps, and discounts popular items.</source>
        <translation>依据用户最近几步并降低热门物品权重的 UserCF。</translation>
    </message>
    <message>
        <source>UserCF that discounts popular items, from Xiang Liang&apos;s book.</source>
        <translation>项亮书中对热门物品降权的 UserCF。</translation>
    </message>
    <message>
        <source>Popular items, with interactions that count half as much after two weeks.</source>
        <translation>热门物品，交互的分量每两周减半。</translation>
    </message>
    <message>
        <source>EASE with dropout, user weights and 100 neighbours, which suits a catalogue of any size.</source>
        <translation>带随机失活、用户权重和 100 个邻居的 EASE，适合任意大小的目录。</translation>
    </message>
    <message>
        <source>Half-life (days)</source>
        <translation>半衰期（天）</translation>
    </message>
    <message>
        <source>An interaction counts half as much for every so many days of its age; 0 ignores age. A shorter half-life follows trends more closely.</source>
        <translation>每过这么多天，一次交互的分量减半；0 表示不考虑时间。半衰期越短，越紧跟趋势。</translation>
    </message>
    <message>
        <source>Recency</source>
        <translation>近因权重</translation>
    </message>
    <message>
        <source>How much more a user&apos;s latest steps count than their earlier ones; 0 ignores the order. Above 0, only the last 30 steps count.</source>
        <translation>用户最近的几步比更早的重要多少；0 表示不考虑顺序。大于 0 时只计最后 30 步。</translation>
    </message>
    <message>
        <source>rank %1, weight %2</source>
        <translation>排名 %1，权重 %2</translation>
    </message>
    <message>
        <source>The training set is too small to learn the blend&apos;s weights from, so each member weighs 1.</source>
        <translation>训练集太小，无法学习融合权重，因此每个成员的权重都是 1。</translation>
    </message>
    <message>
        <source>this user&apos;s quota for %1 was not yet full</source>
        <translation>该用户的 %1 配额尚未用完</translation>
    </message>
    <message>
        <source>%1, so it was added only to fill the list</source>
        <translation>%1，因此只是为了补足列表才加入</translation>
    </message>
    <message>
        <source>it has no category to match</source>
        <translation>它没有可匹配的类别</translation>
    </message>
    <message>
        <source>this user&apos;s quota for %1 was already full</source>
        <translation>该用户的 %1 配额已满</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Each category gets a quota of list slots. An item is added only if one of its categories has more than this much of its quota left. A higher value is stricter; auto finds the best value for each user.</source>
        <translation>每个类别都有一份推荐位配额。只有当物品的某个类别的剩余配额大于此值时，才会加入该物品。越高越严格；“自动”会为每个用户找出最佳值。</translation>
    </message>
    <message>
        <source>Diversity preference</source>
        <translation>多样性偏好</translation>
    </message>
    <message>
        <source>Gives each category the same share of the list as it has in the user&apos;s history.</source>
        <translation>让各类别的占比与用户历史一致。</translation>
    </message>
    <message>
        <source>other items gave a better balance of score and calibration</source>
        <translation>其他物品更好地兼顾了得分与校准</translation>
    </message>
    <message>
        <source>it harmed the list&apos;s calibration less than the items it overtook</source>
        <translation>与被它超过的物品相比，它对列表校准的损害更小</translation>
    </message>
    <message>
        <source>its categories (%1) matched this user&apos;s taste better than those of the items it overtook</source>
        <translation>它属于 %1，比被它超过的物品更符合该用户的类别分布</translation>
    </message>
    <message>
        <source>other items gave a better balance of score and diversity</source>
        <translation>其他物品更好地兼顾了得分与多样性</translation>
    </message>
    <message>
        <source>it has no category, so it adds no redundancy</source>
        <translation>它没有类别，因此不会造成重复</translation>
    </message>
    <message>
        <source>its categories overlap less with the list than those of the items it overtook</source>
        <translation>与被它超过的物品相比，它的类别与列表重复得更少</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Balances the score against matching the category distribution of the user&apos;s history.</source>
        <translation>在得分与偏离用户类别构成的程度之间权衡。</translation>
    </message>
    <message>
        <source>Calibration weight</source>
        <translation>校准权重</translation>
    </message>
    <message>
        <source>The weight of matching the user&apos;s category distribution, relative to the score. A higher value raises satisfaction and lowers accuracy.</source>
        <translation>相对于得分，类别分布的匹配占多大分量。越大满意度越高，但会损失准确性。</translation>
    </message>
    <message>
        <source>Diversity (MMR)</source>
        <translation>多样性（MMR）</translation>
    </message>
    <message>
        <source>Maximal marginal relevance: balances the score against similarity to the items already selected.</source>
        <translation>最大边际相关性：在得分与同已选物品的相似度之间权衡。</translation>
    </message>
    <message>
        <source>Diversity weight</source>
        <translation>多样性权重</translation>
    </message>
    <message>
        <source>The penalty for repeating a category, relative to the score. A higher value raises category diversity and lowers accuracy.</source>
        <translation>相对于得分，类别重复占多大分量。越大类别多样性越高，但会损失准确性。</translation>
    </message>
    <message>
        <source>%1 (quantity %2)</source>
        <translation>%1（数量 %2）</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1</translation>
    </message>
    <message>
        <source>in the last order</source>
        <translation>在最近一个订单中</translation>
    </message>
    <message>
        <source>%1 orders ago</source>
        <translation>在 %1 个订单之前</translation>
    </message>
    <message>
        <source>%1 step ago</source>
        <translation>%1 步之前</translation>
    </message>
    <message>
        <source>%1 steps ago</source>
        <translation>%1 步之前</translation>
    </message>
    <message>
        <source>In the history once</source>
        <translation>在历史中出现过一次</translation>
    </message>
    <message>
        <source>In the history %1 times</source>
        <translation>在历史中出现过 %1 次</translation>
    </message>
    <message>
        <source>Bought in %1 order</source>
        <translation>在 %1 个订单中购买过</translation>
    </message>
    <message>
        <source>Bought in %1 orders</source>
        <translation>在 %1 个订单中购买过</translation>
    </message>
    <message>
        <source>Bought once</source>
        <translation>购买过一次</translation>
    </message>
    <message>
        <source>Bought %1 times</source>
        <translation>购买过 %1 次</translation>
    </message>
    <message>
        <source>%1, last %2</source>
        <translation>%1，最近一次%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1, rated %2</source>
        <translation>%1，评分 %2</translation>
    </message>
    <message>
        <source>Lowered by %1</source>
        <translation>被 %1 拉低</translation>
    </message>
    <message>
        <source>Because of %1</source>
        <translation>因为 %1</translation>
    </message>
    <message>
        <source>%1 user in common</source>
        <translation>%1 个共同用户</translation>
    </message>
    <message>
        <source>%1 users in common</source>
        <translation>%1 个共同用户</translation>
    </message>
    <message>
        <source>User %1 rated it %2</source>
        <translation>用户 %1 给它评了 %2 分</translation>
    </message>
    <message>
        <source>User %1 interacted with it</source>
        <translation>用户 %1 交互过</translation>
    </message>
    <message>
        <source>%1 item in common</source>
        <translation>%1 个共同物品</translation>
    </message>
    <message>
        <source>%1 items in common</source>
        <translation>%1 个共同物品</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Rated by %1</source>
        <translation>评过分的有：%1</translation>
    </message>
    <message>
        <source>Chosen by %1</source>
        <translation>交互过的有：%1</translation>
    </message>
    <message>
        <source>%1 (rated only %2)</source>
        <translation>%1（仅评 %2 分）</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Because of %1 and %2</source>
        <translation>因为 %1 和 %2</translation>
    </message>
    <message>
        <source>Because of %1, and %2</source>
        <translation>因为%1，以及%2</translation>
    </message>
    <message>
        <source>%1 smaller contributions</source>
        <translation>%1 项较小的贡献</translation>
    </message>
    <message>
        <source>No member of the blend raises its score</source>
        <translation>融合模型中没有成员提高它的得分</translation>
    </message>
    <message>
        <source>Nothing raises its predicted rating above the mean</source>
        <translation>没有因素使它的预测评分高于均值</translation>
    </message>
    <message>
        <source>Nothing in the history contributes to its score</source>
        <translation>历史中没有物品对它的得分有贡献</translation>
    </message>
    <message>
        <source>%1 of the %2 most similar users rated it above their own mean</source>
        <translation>%2 个近邻用户中有 %1 个给它的评分高于各自的均值</translation>
    </message>
    <message>
        <source>%1 similar user interacted with it</source>
        <translation>%1 个相似用户交互过</translation>
    </message>
    <message>
        <source>%1 similar users interacted with it</source>
        <translation>%1 个相似用户交互过</translation>
    </message>
    <message>
        <source>%1. Next largest contribution: %2</source>
        <translation>%1。第二大贡献：%2</translation>
    </message>
    <message>
        <source>the model scored too few items</source>
        <translation>模型打分的物品太少</translation>
    </message>
    <message>
        <source>Fallback: %1, and there are no interactions yet, so the first items in the catalogue are used</source>
        <translation>兜底：%1，且尚无交互记录，因此用物品库中靠前的物品补足</translation>
    </message>
    <message>
        <source>Fallback: %1, so the most popular items are used (%2)</source>
        <translation>兜底：%1，因此用最热门的物品补足（%2）</translation>
    </message>
    <message>
        <source>Fallback: %1, so this new item was chosen at random</source>
        <translation>兜底：%1，因此随机抽取了这个新物品</translation>
    </message>
    <message>
        <source>New user, so the cold-start model %1 is used</source>
        <translation>新用户，使用冷启动模型 %1</translation>
    </message>
    <message>
        <source>New item, so the cold-start model %1 is used</source>
        <translation>新物品，使用冷启动模型 %1</translation>
    </message>
    <message>
        <source>Moved up from rank %1: %2</source>
        <translation>从第 %1 名上移：%2</translation>
    </message>
    <message>
        <source>Moved down from rank %1: %2</source>
        <translation>从第 %1 名下移：%2</translation>
    </message>
    <message>
        <source>Candidate pool (× N)</source>
        <translation>候选池（× N）</translation>
    </message>
    <message>
        <source>How many of the model&apos;s top items the re-ranker chooses from, as a multiple of the cut-off N. A larger pool matches the user&apos;s categories better, but may lower accuracy.</source>
        <translation>重排器从模型的前多少个物品中挑选，以截断位置 N 的倍数表示。越大越符合用户的类别分布，但可能损失准确性。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>first fold</source>
        <translation>第一折</translation>
    </message>
    <message>
        <source>validation set</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>categories from %1</source>
        <translation>类别取自 %1</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>Difference in %1 (percentage points)</source>
        <translation>%1的差异（百分点）</translation>
    </message>
    <message>
        <source>Difference in %1</source>
        <translation>%1的差异</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1（基线）</translation>
    </message>
    <message>
        <source>Click a run to load its settings.</source>
        <translation>点击方案可载入其设置。</translation>
    </message>
    <message>
        <source>“%1” is missing: %2</source>
        <translation>缺少“%1”：%2</translation>
    </message>
    <message>
        <source>low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>high</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>95% CI</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Allowed: %3.</source>
        <translation>%1 不能为“%2”。允许的值：%3。</translation>
    </message>
    <message>
        <source>a date such as 2021-04-30</source>
        <translation>日期，如 2021-04-30</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>The brackets in &quot;%1&quot; do not match.</source>
        <translation>“%1”中的括号不匹配。</translation>
    </message>
    <message>
        <source>%1 has no parameters, so &quot;%2&quot; cannot be set.</source>
        <translation>%1 没有参数，因此无法设置“%2”。</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;. Allowed: %3.</source>
        <translation>%1 没有参数“%2”。可用的参数：%3。</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Allowed: %3.</source>
        <translation>%1 不能为 %2。允许的值：%3。</translation>
    </message>
    <message>
        <source>%1 can have at most %2 members.</source>
        <translation>%1 最多只能有 %2 个成员。</translation>
    </message>
    <message>
        <source>%1 takes only a file, as in %1:file=lists.csv.</source>
        <translation>%1 只接受文件参数，如 %1:file=lists.csv。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known. Allowed: %2.</source>
        <translation>无法识别“%1”。允许的值：%2。</translation>
    </message>
    <message>
        <source>a run needs a model.</source>
        <translation>方案需要指定模型。</translation>
    </message>
    <message>
        <source>%1 needs at least one metric.</source>
        <translation>%1 至少需要一个指标。</translation>
    </message>
    <message>
        <source>two runs have the same style, %1.</source>
        <translation>有两个方案的 style 都是 %1。</translation>
    </message>
    <message>
        <source>%1 must be a parameter of the current run: %2.</source>
        <translation>%1 必须是当前方案的参数：%2。</translation>
    </message>
    <message>
        <source>the second parameter must differ from the first.</source>
        <translation>第二个参数不能与第一个相同。</translation>
    </message>
    <message>
        <source>a search needs either maximize or minimize.</source>
        <translation>搜索需要指定 maximize 或 minimize 之一。</translation>
    </message>
    <message>
        <source>&quot;better&quot; also needs &quot;over&quot;: the run that this one is reported to beat.</source>
        <translation>better 需要搭配 over，即声称被此方案超越的那个方案。</translation>
    </message>
    <message>
        <source>an experiment needs at least one [[experiment.run]].</source>
        <translation>实验至少需要一个 [[experiment.run]]。</translation>
    </message>
    <message>
        <source>a survey needs two runs, each given by its style.</source>
        <translation>问卷需要两个方案的 style。</translation>
    </message>
    <message>
        <source>a study needs a [data] table with a path.</source>
        <translation>研究需要一个含 path 的 [data] 表。</translation>
    </message>
    <message>
        <source>a study with a test file cannot also have a split.</source>
        <translation>带测试文件的研究不能设置划分。</translation>
    </message>
    <message>
        <source>a tag needs a name without commas, semicolons or vertical bars.</source>
        <translation>标签需要有名称，且不能含逗号、分号或竖线。</translation>
    </message>
    <message>
        <source>each figure needs a chart, and two figures of one experiment cannot use the same chart.</source>
        <translation>插图需要指定图表，且不能与同一实验的其他插图重复。</translation>
    </message>
    <message>
        <source>a study needs at least one [[experiment]].</source>
        <translation>研究至少需要一个 [[experiment]]。</translation>
    </message>
    <message>
        <source>The study %1 cannot be opened: %2</source>
        <translation>无法打开研究 %1：%2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Allowed: %2.</source>
        <translation>此处无法识别“%1”。允许的值：%2。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是 %2。</translation>
    </message>
    <message>
        <source>%1 must be a list in brackets, of at most %2 values.</source>
        <translation>%1 必须是方括号括起的列表，最多 %2 个值。</translation>
    </message>
    <message>
        <source>%1 must be a table.</source>
        <translation>%1 必须是表。</translation>
    </message>
    <message>
        <source>%1 must be a list of at most %2 tables, each with a header in double brackets.</source>
        <translation>%1 必须是最多 %2 个表组成的列表，每个表以双方括号开头。</translation>
    </message>
    <message>
        <source>Recommenders on %1</source>
        <translation>%1 上的推荐算法</translation>
    </message>
    <message>
        <source>%1 · made with RecScope %2 on %3</source>
        <translation>%1 · 由 RecScope %2 于 %3 生成</translation>
    </message>
    <message>
        <source>This is not the data that the study was written for. All results were measured on this data, but notes and published results may refer to the original data.</source>
        <translation>这不是该研究原本使用的数据。所有指标均在当前数据上测得，但备注和文献值可能针对原数据。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 test users per fold, %2 of them new</source>
        <translation>每折 %1 个测试用户，其中新用户 %2</translation>
    </message>
    <message>
        <source>%1 test users, %2 of them new</source>
        <translation>%1 个测试用户，其中新用户 %2</translation>
    </message>
    <message>
        <source>There is no result, because its file is missing or cannot be used.</source>
        <translation>没有结果，因为其文件缺失或无法使用。</translation>
    </message>
    <message>
        <source>There is no result: %1</source>
        <translation>没有结果：%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>%1 users, %2 items and %3 interactions (density %4)</source>
        <translation>%1 个用户、%2 个物品、%3 条交互，密度 %4</translation>
    </message>
    <message>
        <source>from %1 to %2, with a mean of %3</source>
        <translation>从 %1 到 %2，均值 %3</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>时间跨度</translation>
    </message>
    <message>
        <source>from %1 to %2 UTC</source>
        <translation>从 %1 到 %2（UTC）</translation>
    </message>
    <message>
        <source>%1, from the item attribute %2</source>
        <translation>%1 个，取自物品属性 %2</translation>
    </message>
    <message>
        <source>Manual tags</source>
        <translation>手动添加的标签</translation>
    </message>
    <message>
        <source>%1, saved in the study. The commands read them from tags.csv, which you can export on the Cold start page.</source>
        <translation>%1 个，保存在研究中。命令行通过 tags.csv 读取，该文件可在“冷启动”页导出。</translation>
    </message>
    <message>
        <source>Events in the file</source>
        <translation>文件中的事件</translation>
    </message>
    <message>
        <source>Merged and skipped</source>
        <translation>合并与跳过</translation>
    </message>
    <message>
        <source>Repeated interactions merged: %1. Rows skipped: %2.</source>
        <translation>合并重复交互 %1 条，跳过 %2 行</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Experiment %1: %2</source>
        <translation>实验 %1：%2</translation>
    </message>
    <message>
        <source>Experiments %1: %2</source>
        <translation>实验 %1：%2</translation>
    </message>
    <message>
        <source>The k-core filter and the limit on interactions per user apply only to the training set.</source>
        <translation>k-core 筛选和每个用户的交互数上限仅作用于训练集。</translation>
    </message>
    <message>
        <source>The top %1 items, whether the user has seen them or not.</source>
        <translation>排名前 %1 的物品，不论用户是否见过。</translation>
    </message>
    <message>
        <source>The top %1 items that are not in the user&apos;s history.</source>
        <translation>不在用户历史中的前 %1 个物品。</translation>
    </message>
    <message>
        <source>Each test step has a list of its own, made from all that came before it.</source>
        <translation>每个测试步都有自己的列表，依据是该步之前的全部历史。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>None. Every interaction counts as positive, regardless of its rating.</source>
        <translation>无。无论评分高低，每条交互都视为正样本。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Popular items fill any remaining slots.</source>
        <translation>剩余空位由热门物品补足。</translation>
    </message>
    <message>
        <source>Confidence intervals</source>
        <translation>置信区间</translation>
    </message>
    <message>
        <source>95%, from %1 seeded bootstrap resamples of the test users. Runs are compared on the same resamples. A difference is significant if its Holm-corrected p-value is below 0.05.</source>
        <translation>95%，由对测试用户的 %1 次自助重抽样（固定随机种子）得出。各方案在相同的抽样上对比。经 Holm 校正的 p 值小于 0.05 即为差异显著。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评测方法</translation>
    </message>
    <message>
        <source>Reproducibility</source>
        <translation>如何复现</translation>
    </message>
    <message>
        <source>RecScope %1 computed these results from data with the checksum %2. If you have the study file, “recscope run STUDY.toml --out FOLDER” reproduces the whole report. Otherwise, the commands below reproduce the results on the test set. For the temporal results, use “--split temporal”.</source>
        <translation>这些结果由 RecScope %1 根据校验和为 %2 的数据得出。有研究文件时，“recscope run STUDY.toml --out FOLDER”可重新生成整份报告。没有时，运行以下命令，可得到测试集上的指标。要得到按时间划分的结果，请加上“--split temporal”。</translation>
    </message>
    <message>
        <source>Run them in the folder that contains %1.</source>
        <translation>请在 %1 所在的文件夹中运行这些命令。</translation>
    </message>
    <message>
        <source>First copy these files into the folder where you run them: %1.</source>
        <translation>请先把以下文件复制到运行命令的文件夹：%1。</translation>
    </message>
    <message>
        <source>--shard cannot be &quot;%1&quot;. Allowed: I/N with I from 1 to N, as in 2/8.</source>
        <translation>--shard 不能为“%1”。允许的值：I/N，其中 I 为 1 到 N，如 2/8。</translation>
    </message>
    <message>
        <source>%1 will be missing from the comparison: %2</source>
        <translation>对比中将缺少 %1：%2</translation>
    </message>
    <message>
        <source>%1 will be missing from a curve or another result: %2</source>
        <translation>某条曲线或其他结果中将缺少 %1：%2</translation>
    </message>
    <message>
        <source>One sentence for each experiment.</source>
        <translation>每个实验一句话。</translation>
    </message>
    <message>
        <source>Your notes on the study and its experiments.</source>
        <translation>你为研究及其实验写下的内容。</translation>
    </message>
    <message>
        <source>The counts, the ratings and the time span.</source>
        <translation>各项数量、评分和时间跨度。</translation>
    </message>
    <message>
        <source>The filters, the split, and what the metrics mean.</source>
        <translation>筛选条件、划分方式和各指标的含义。</translation>
    </message>
    <message>
        <source>The version, the data&apos;s checksum and the commands that reproduce the results.</source>
        <translation>版本、数据的校验和以及命令。</translation>
    </message>
    <message>
        <source>the split %1</source>
        <translation>划分 %1</translation>
    </message>
    <message>
        <source>the filter on the event “%1”</source>
        <translation>对事件“%1”的筛选</translation>
    </message>
    <message>
        <source>the event to predict “%1”</source>
        <translation>要预测的事件“%1”</translation>
    </message>
    <message>
        <source>the category attribute “%1”</source>
        <translation>类别属性“%1”</translation>
    </message>
    <message>
        <source>the event weights</source>
        <translation>事件权重</translation>
    </message>
    <message>
        <source>predicting the next step</source>
        <translation>预测下一步</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it like 2021-04-30 or 2021-04-30 18:00.</source>
        <translation>“%1”不是日期。请写成 2021-04-30 或 2021-04-30 18:00 的形式。</translation>
    </message>
    <message>
        <source>%1 January</source>
        <translation>1月%1日</translation>
    </message>
    <message>
        <source>%1 February</source>
        <translation>2月%1日</translation>
    </message>
    <message>
        <source>%1 March</source>
        <translation>3月%1日</translation>
    </message>
    <message>
        <source>%1 April</source>
        <translation>4月%1日</translation>
    </message>
    <message>
        <source>%1 May</source>
        <translation>5月%1日</translation>
    </message>
    <message>
        <source>%1 June</source>
        <translation>6月%1日</translation>
    </message>
    <message>
        <source>%1 July</source>
        <translation>7月%1日</translation>
    </message>
    <message>
        <source>%1 August</source>
        <translation>8月%1日</translation>
    </message>
    <message>
        <source>%1 September</source>
        <translation>9月%1日</translation>
    </message>
    <message>
        <source>%1 October</source>
        <translation>10月%1日</translation>
    </message>
    <message>
        <source>%1 November</source>
        <translation>11月%1日</translation>
    </message>
    <message>
        <source>%1 December</source>
        <translation>12月%1日</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form key=value.</source>
        <translation>“%1”不符合 key=value 的格式。</translation>
    </message>
    <message>
        <source>ICU cannot break text into words: %1.</source>
        <translation>ICU 无法分词：%1。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>the server stopped responding.</source>
        <translation>服务器已停止响应。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>it is far larger than it should be.</source>
        <translation>文件远大于应有的大小。</translation>
    </message>
    <message>
        <source>it contains no checksum.</source>
        <translation>其中没有校验和。</translation>
    </message>
    <message>
        <source>MovieLens 100K (1998)</source>
        <translation>MovieLens 100K（1998）</translation>
    </message>
    <message>
        <source>MovieLens 1M (2003)</source>
        <translation>MovieLens 1M（2003）</translation>
    </message>
    <message>
        <source>MovieLens 10M (2009)</source>
        <translation>MovieLens 10M（2009）</translation>
    </message>
    <message>
        <source>MovieLens 20M (2015)</source>
        <translation>MovieLens 20M（2015）</translation>
    </message>
    <message>
        <source>MovieLens 25M (2019)</source>
        <translation>MovieLens 25M（2019）</translation>
    </message>
    <message>
        <source>MovieLens 32M (2024)</source>
        <translation>MovieLens 32M（2024）</translation>
    </message>
    <message>
        <source>MovieLens latest, small: about 100,000 ratings</source>
        <translation>MovieLens 最新小型版：约 10 万条评分</translation>
    </message>
    <message>
        <source>MovieLens belongs to GroupLens at the University of Minnesota, and is offered for research. Credit it in what you publish, and do not claim their endorsement. Commercial use needs their permission and, for most of the data sets, so does redistribution. This is a summary: the binding terms are in the README in each zip file and at grouplens.org/datasets/movielens.</source>
        <translation>MovieLens 归明尼苏达大学的 GroupLens 所有，供研究使用。发表成果时请注明出处，且不得声称获得其认可。商业使用须经其许可；对其中多数数据集，再分发也须经许可。以上仅为摘要：有效条款以各 zip 文件中的 README 及 grouplens.org/datasets/movielens 为准。</translation>
    </message>
    <message>
        <source>RECSCOPE_MIRROR must start with https://.</source>
        <translation>RECSCOPE_MIRROR 必须以 https:// 开头。</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is too large for memory. Lower the resolution or the size, or export as SVG or PDF.</source>
        <translation>%1 × %2 像素的图片太大，内存不足。请降低分辨率或尺寸，或导出为 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>%1 users, %2 items and %3 user-item pairs</source>
        <translation>%1 个用户、%2 个物品、%3 个用户-物品对</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>The column is ignored.</source>
        <translation>忽略此列。</translation>
    </message>
    <message>
        <source>The user&apos;s id.</source>
        <translation>用户的 ID。</translation>
    </message>
    <message>
        <source>The item&apos;s id.</source>
        <translation>物品的 ID。</translation>
    </message>
    <message>
        <source>The test group that the user was in.</source>
        <translation>用户在测试中属于哪一组。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>A yes/no value such as a click, a count, or an amount of money.</source>
        <translation>是否点击、次数或金额。</translation>
    </message>
    <message>
        <source>A rating on any scale. In a yes/no column, only the rows that say yes are kept.</source>
        <translation>分制不限。若为是/否，则只保留为“是”的行。</translation>
    </message>
    <message>
        <source>Quantity or count</source>
        <translation>数量或次数</translation>
    </message>
    <message>
        <source>Units bought, or a number of times such as plays. A negative quantity is a return.</source>
        <translation>购买的件数，或播放次数之类的次数。负的数量表示退货。</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>购物篮</translation>
    </message>
    <message>
        <source>The order or invoice. Whole numbers put the baskets in order where there is no time.</source>
        <translation>订单或发票。没有时间时，整数编号决定购物篮的先后。</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>The visit. Without a user column, each session is a user.</source>
        <translation>一次访问。没有用户列时，每个会话就是一个用户。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>A number that orders the interactions that have the same time, or none.</source>
        <translation>一个数字，用于给时间相同或没有时间的交互排序。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The kind of interaction, such as a view or a purchase.</source>
        <translation>发生了什么，如浏览或购买。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The date or timestamp of the interaction.</source>
        <translation>发生的时间。</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Use this if the Time column contains only the date.</source>
        <translation>用于时间列只有日期的情况。</translation>
    </message>
    <message>
        <source>Item category</source>
        <translation>物品类别</translation>
    </message>
    <message>
        <source>A category, a brand or genres. Several columns can have this role.</source>
        <translation>类别、品牌或题材。可以指定多列。</translation>
    </message>
    <message>
        <source>Item title</source>
        <translation>物品标题</translation>
    </message>
    <message>
        <source>Shown instead of the item&apos;s id.</source>
        <translation>代替物品 ID 显示。</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评测…</translation>
    </message>
    <message>
        <source>There is nothing to plot.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>Its model is a member already.</source>
        <translation>它的模型已经是成员。</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>TF-IDF: higher for a word that is frequent in this text and rare in other items.</source>
        <translation>TF-IDF：一个词在此处越常见、在所有物品中越少见，值越高。</translation>
    </message>
    <message>
        <source>How many items contain the word.</source>
        <translation>含有该词的物品数。</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>No shared words</source>
        <translation>没有共有词</translation>
    </message>
    <message>
        <source>Shared words: %1</source>
        <translation>共有词：%1</translation>
    </message>
    <message>
        <source>Similar items</source>
        <translation>相似物品</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>共有词</translation>
    </message>
    <message>
        <source>Recommended to</source>
        <translation>推荐给了谁</translation>
    </message>
    <message>
        <source>The item&apos;s rank in that user&apos;s list.</source>
        <translation>它在该用户列表中会排第几。</translation>
    </message>
    <message>
        <source>The new user&apos;s list</source>
        <translation>新用户的推荐列表</translation>
    </message>
    <message>
        <source>Similar to %1; %2</source>
        <translation>类似 %1；%2</translation>
    </message>
    <message>
        <source>Suggested tags</source>
        <translation>建议的标签</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The total similarity of the nearest neighbours that have the tag.</source>
        <translation>带有该标签的近邻物品的相似度之和。</translation>
    </message>
    <message>
        <source>Items and your tags</source>
        <translation>物品及你的标签</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Your tags</source>
        <translation>你的标签</translation>
    </message>
    <message>
        <source>%1 needs a model that predicts ratings.</source>
        <translation>%1需要能预测评分的模型。</translation>
    </message>
    <message>
        <source>How many combinations of settings are tried. More trials find better settings, but take longer.</source>
        <translation>尝试多少组设置。越多结果越好，耗时也越长。</translation>
    </message>
    <message>
        <source>Tick at least one algorithm.</source>
        <translation>请至少勾选一种算法。</translation>
    </message>
    <message>
        <source>The constraint on %1 needs a number.</source>
        <translation>对%1的约束需要一个数值。</translation>
    </message>
    <message>
        <source>There are no interactions yet. The items are on the Cold start page.</source>
        <translation>还没有交互记录。物品可在“冷启动”页查看。</translation>
    </message>
    <message>
        <source>These filters remove nothing.</source>
        <translation>这些条件未去掉任何交互。</translation>
    </message>
    <message>
        <source>Interactions removed: %1.</source>
        <translation>已去掉的交互：%1。</translation>
    </message>
    <message>
        <source>No pair is repeated.</source>
        <translation>没有重复的交互。</translation>
    </message>
    <message>
        <source>Repeated interactions merged: %1.</source>
        <translation>已合并的重复交互：%1。</translation>
    </message>
    <message>
        <source>%1 training interaction</source>
        <translation>%1 条训练交互</translation>
    </message>
    <message>
        <source>%1 training interactions</source>
        <translation>%1 条训练交互</translation>
    </message>
    <message>
        <source>The user&apos;s %1 with this run, minus their value with the baseline.</source>
        <translation>该用户在本方案下的%1减去基线的值。</translation>
    </message>
    <message>
        <source>User %1 · %2</source>
        <translation>用户 %1 · %2</translation>
    </message>
    <message>
        <source>User %1, history edited · %2</source>
        <translation>用户 %1，历史已编辑 · %2</translation>
    </message>
    <message>
        <source>Group assignment</source>
        <translation>各组使用的方案</translation>
    </message>
    <message>
        <source>Open an outcome log to see this.</source>
        <translation>打开日志后在此显示。</translation>
    </message>
    <message>
        <source>Click a run to see its lists.</source>
        <translation>点击方案可查看其列表。</translation>
    </message>
    <message>
        <source>This appears after the first response.</source>
        <translation>收到第一份答卷后在此显示。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>This setting</source>
        <translation>此设置</translation>
    </message>
    <message>
        <source>Training did not complete an epoch.</source>
        <translation>训练未能完成一轮。</translation>
    </message>
    <message>
        <source>First stage: %1</source>
        <translation>第一阶段：%1</translation>
    </message>
    <message>
        <source>This split</source>
        <translation>此划分</translation>
    </message>
    <message>
        <source>%1 ratings</source>
        <translation>%1 条评分</translation>
    </message>
    <message>
        <source>%1 could not be locked for writing.</source>
        <translation>无法锁定 %1 以写入。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1必须是 %2 到 %3 之间的数字。</translation>
    </message>
    <message>
        <source>%1 must be a date such as 2001-03-31, or empty.</source>
        <translation>%1必须是日期（如 2001-03-31）或留空。</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, or empty.</source>
        <translation>%1必须是数字（如 2.5）或留空。</translation>
    </message>
    <message>
        <source>Items to pick</source>
        <translation>可选物品</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>A cell in row %1 has %2 characters, but Excel allows at most %3. Export as CSV instead.</source>
        <translation>第 %1 行的某个单元格有 %2 个字符，而 Excel 最多容纳 %3 个。请导出为 CSV。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AbPlanView</name>
    <message>
        <source>Export the groups&apos; lists…</source>
        <translation>导出各组的列表…</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>The lists are trained on all interactions. If the standard deviation is empty, the outcome is treated as yes/no for each user.</source>
        <translation>列表用全部交互记录训练。不填标准差时，每个用户的结果视为是/否。</translation>
    </message>
    <message>
        <source>Change A/B test runs</source>
        <translation>更改参与测试的方案</translation>
    </message>
    <message>
        <source>Tick the pinned runs to test. The baseline is the control</source>
        <translation>勾选要测试的已固定方案。基线即对照组</translation>
    </message>
    <message>
        <source>A/B lists</source>
        <translation>A/B 列表</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AbResultView</name>
    <message>
        <source>Change the import…</source>
        <translation>更改导入设置…</translation>
    </message>
    <message>
        <source>Outcome per user</source>
        <translation>单个用户的结果</translation>
    </message>
    <message>
        <source>Control group</source>
        <translation>对照组</translation>
    </message>
    <message>
        <source>Open an outcome log…</source>
        <translation>打开结果日志…</translation>
    </message>
    <message>
        <source>Mean of the user&apos;s rows</source>
        <translation>各行的均值</translation>
    </message>
    <message>
        <source>For clicks on impressions, this gives each user&apos;s click-through rate.</source>
        <translation>适用于对曝光内容的点击，即点击率。</translation>
    </message>
    <message>
        <source>Sum of the user&apos;s rows</source>
        <translation>各行的总和</translation>
    </message>
    <message>
        <source>For amounts of money, this gives each user&apos;s total spend.</source>
        <translation>适用于金额，即消费总额。</translation>
    </message>
    <message>
        <source>Sum or mean?</source>
        <translation>总和还是均值？</translation>
    </message>
    <message>
        <source>Each user counts once, however many rows they have. Users who did nothing also need a row, with the outcome 0.</source>
        <translation>每个用户无论有多少行都只计一次。没有任何行为的用户也需要一行，记为 0。</translation>
    </message>
    <message>
        <source>Change control group</source>
        <translation>更改对照组</translation>
    </message>
    <message>
        <source>Change outcome per user</source>
        <translation>更改单个用户的结果</translation>
    </message>
    <message>
        <source>Open an outcome log (columns: group, user, outcome)</source>
        <translation>打开日志：组、用户和结果</translation>
    </message>
    <message>
        <source>Open outcome log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Outcomes by group</source>
        <translation>各组结果</translation>
    </message>
    <message>
        <source>Open a log with the columns group, user and outcome. An outcome can be a click or an amount of money.</source>
        <translation>请打开含 group、user 和 outcome 列的日志。结果可以是点击或金额。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AnalysisView</name>
    <message>
        <source>There is nothing to show.</source>
        <translation>没有可显示的内容。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AttachmentForm</name>
    <message>
        <source>Item file</source>
        <translation>物品文件</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID 列</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>User file</source>
        <translation>用户文件</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Auto-detect</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AttackView</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>下一个示例</translation>
    </message>
    <message>
        <source>Target item</source>
        <translation>目标物品</translation>
    </message>
    <message>
        <source>This is a simulation: fake profiles are added to a copy of the first fold&apos;s training set. Your data is not changed.</source>
        <translation>这是模拟：合成用户会加入第一折训练集的副本，你的数据不会改变。</translation>
    </message>
    <message>
        <source>Change target item</source>
        <translation>更改目标物品</translation>
    </message>
    <message>
        <source>Lists from %1</source>
        <translation>%1 下的列表</translation>
    </message>
    <message>
        <source>The attack does not add the target to any list, or remove it from any.</source>
        <translation>目标没有进入或退出任何列表。</translation>
    </message>
    <message>
        <source>A star marks the target. Choose a run in the table below</source>
        <translation>星号标出目标。请在下表中选择方案</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AttributeField</name>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>取值数：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Change attributes</source>
        <translation>更改属性</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AttributesView</name>
    <message>
        <source>The list shows what is popular among users with the same attribute values. To change which attributes are used and how, choose Demographic on the Tune page.</source>
        <translation>列表来自属性值相同的用户所交互的物品。要更改使用哪些属性及如何使用，请在“调参”页选择“人口统计”。</translation>
    </message>
    <message>
        <source>User attributes</source>
        <translation>用户属性</translation>
    </message>
    <message>
        <source>Top items by attribute value</source>
        <translation>各取值偏好的物品</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>recscope::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>recscope::ui::BlendForm</name>
    <message>
        <source>Learnt weights</source>
        <translation>学得的权重</translation>
    </message>
    <message>
        <source>Add a pinned run</source>
        <translation>添加已固定的方案</translation>
    </message>
    <message>
        <source>Go back to the weights that were learnt on the validation set.</source>
        <translation>恢复在验证集上学得的权重。</translation>
    </message>
    <message>
        <source>Use the learnt weights</source>
        <translation>使用学得的权重</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Adds its model, without any re-ranker.</source>
        <translation>添加它的模型，不含重排器。</translation>
    </message>
    <message>
        <source>No run is pinned</source>
        <translation>没有已固定的方案</translation>
    </message>
    <message>
        <source>Remove %1 from the blend</source>
        <translation>从融合模型中移除%1</translation>
    </message>
    <message>
        <source>Remove a member</source>
        <translation>移除成员</translation>
    </message>
    <message>
        <source>Change the weight of %1</source>
        <translation>更改%1的权重</translation>
    </message>
    <message>
        <source>Change curve axis</source>
        <translation>更改曲线的横轴</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ChartCard</name>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied the chart</source>
        <translation>已复制图表</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ChartView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>95% confidence interval %1 to %2</source>
        <translation>95% 置信区间 %1 至 %2</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ColdStartFields</name>
    <message>
        <source>Cold start</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>%1 To use other settings, pin a run that has them.</source>
        <translation>%1要使用其他设置，请固定一个采用这些设置的方案。</translation>
    </message>
    <message>
        <source>Change cold-start model</source>
        <translation>更改冷启动模型</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The most popular items fill the slots that the model leaves empty.</source>
        <translation>模型留下的空位由最热门的物品补足。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ColdStartPage</name>
    <message>
        <source>New user</source>
        <translation>新用户</translation>
    </message>
    <message>
        <source>Recommendations for a user without interactions.</source>
        <translation>为没有交互记录的人生成列表。</translation>
    </message>
    <message>
        <source>New item</source>
        <translation>新物品</translation>
    </message>
    <message>
        <source>How an item would be ranked from its text alone.</source>
        <translation>仅凭文本，看一个物品会排在哪里。</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>新网站</translation>
    </message>
    <message>
        <source>Similar items and your own tags, which need no interactions.</source>
        <translation>相似物品和你自己的标签，无需交互记录。</translation>
    </message>
    <message>
        <source>Accuracy by profile size</source>
        <translation>准确性与历史长度</translation>
    </message>
    <message>
        <source>How accuracy grows with the number of interactions known for a new user.</source>
        <translation>准确性随新用户已知交互数的变化。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Recommend from the user&apos;s attributes.</source>
        <translation>根据用户的属性推荐。</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>引导问答</translation>
    </message>
    <message>
        <source>Recommend from the user&apos;s answers to a few questions.</source>
        <translation>根据用户对几个问题的回答推荐。</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>Recommend from items that the user picks.</source>
        <translation>根据用户挑选的物品推荐。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ComparePage</name>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Primary metric</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Each run&apos;s results, and the conclusion.</source>
        <translation>各方案的指标及可得出的结论。</translation>
    </message>
    <message>
        <source>Trade-off and search</source>
        <translation>权衡与搜索</translation>
    </message>
    <message>
        <source>All runs plotted on two metrics, and the search for the best settings.</source>
        <translation>所有方案在两个指标上的表现，以及最佳设置的搜索。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分群</translation>
    </message>
    <message>
        <source>Results by user group, item group and period.</source>
        <translation>按用户类型、物品类型和时段查看结果。</translation>
    </message>
    <message>
        <source>Change baseline</source>
        <translation>更改基线</translation>
    </message>
    <message>
        <source>Change primary metric</source>
        <translation>更改主要指标</translation>
    </message>
    <message>
        <source>Change metrics</source>
        <translation>更改指标</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>recscope::ui::DataPage</name>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>median count %1</source>
        <translation>交互数中位数 %1</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Find by id, title or category</source>
        <translation>按 ID、标题或类别查找</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Find by id or attribute</source>
        <translation>按 ID 或属性查找</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体检</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Users with at least one interaction after filtering.</source>
        <translation>筛选后至少有一条交互的用户。</translation>
    </message>
    <message>
        <source>Items with at least one interaction after filtering: the catalogue.</source>
        <translation>筛选后至少有一条交互的物品，即物品库。</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>交互数</translation>
    </message>
    <message>
        <source>Distinct user-item pairs, after merging repeats and filtering.</source>
        <translation>合并重复并筛选后的用户-物品对。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of all possible user-item pairs that have an interaction. Denser data is easier to learn from.</source>
        <translation>所有用户-物品对中有交互记录的比例。数据越稠密越容易学习。</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>The mean over the interactions that have a rating.</source>
        <translation>只统计有评分的交互。</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>时间跨度</translation>
    </message>
    <message>
        <source>From the first interaction to the last.</source>
        <translation>从最早的交互到最晚的交互。</translation>
    </message>
    <message>
        <source>none filtered out</source>
        <translation>未筛除</translation>
    </message>
    <message>
        <source>%1 filtered out</source>
        <translation>已筛除 %1</translation>
    </message>
    <message>
        <source>of all user-item pairs</source>
        <translation>占全部用户-物品对</translation>
    </message>
    <message>
        <source>no ratings</source>
        <translation>无评分</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>no timestamps</source>
        <translation>无时间</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>recscope::ui::Document</name>
    <message>
        <source>%1 cannot run on this data, so the current run is now %2.</source>
        <translation>%1 无法在此数据上运行，当前方案已改为 %2。</translation>
    </message>
    <message>
        <source>Choose what to predict</source>
        <translation>选择预测目标</translation>
    </message>
    <message>
        <source>These settings do not apply to this data and were removed: %1.</source>
        <translation>此数据无法支持以下设置，已将其取消：%1。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>固定方案</translation>
    </message>
    <message>
        <source>Load run</source>
        <translation>载入方案</translation>
    </message>
    <message>
        <source>Include in report</source>
        <translation>写入报告</translation>
    </message>
    <message>
        <source>Change report sections</source>
        <translation>更改报告章节</translation>
    </message>
</context>
<context>
    <name>recscope::ui::DownloadDialog</name>
    <message>
        <source>Data set to download</source>
        <translation>要下载的数据集</translation>
    </message>
    <message>
        <source>Agree and download</source>
        <translation>同意并下载</translation>
    </message>
    <message>
        <source>Get data</source>
        <translation>获取数据</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Open a downloaded zip file…</source>
        <translation>打开已有的 zip 文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>条款</translation>
    </message>
    <message>
        <source>Open a MovieLens zip file</source>
        <translation>打开 MovieLens 的 zip 文件</translation>
    </message>
    <message>
        <source>It will be saved as %1.</source>
        <translation>将保存为 %1。</translation>
    </message>
    <message>
        <source>%1 You can also download the zip file in a browser and open it here.</source>
        <translation>%1也可以用浏览器下载 zip 文件后再打开。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::EventTicks</name>
    <message>
        <source>Events to keep</source>
        <translation>保留的事件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ExperimentMenu</name>
    <message>
        <source>E&amp;xperiments</source>
        <translation>实验(&amp;X)</translation>
    </message>
    <message>
        <source>Add an experiment</source>
        <translation>添加实验</translation>
    </message>
    <message>
        <source>The new experiment starts with the runs of this one.</source>
        <translation>新实验沿用当前实验的方案。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove experiment</source>
        <translation>移除实验</translation>
    </message>
    <message>
        <source>Use a separate split</source>
        <translation>使用单独的划分</translation>
    </message>
    <message>
        <source>Change experiment split</source>
        <translation>更改实验的划分</translation>
    </message>
    <message>
        <source>Use a separate cut-off</source>
        <translation>使用单独的截断位置</translation>
    </message>
    <message>
        <source>Change experiment cut-off</source>
        <translation>更改实验的截断位置</translation>
    </message>
    <message>
        <source>Changes in the top bar then apply only to this experiment.</source>
        <translation>此后在顶栏所做的更改只作用于本实验。</translation>
    </message>
    <message>
        <source>Add experiment</source>
        <translation>添加实验</translation>
    </message>
    <message>
        <source>Experiment %1</source>
        <translation>实验 %1</translation>
    </message>
    <message>
        <source>Rename the experiment</source>
        <translation>重命名实验</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Rename experiment</source>
        <translation>重命名实验</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ExplainPage</name>
    <message>
        <source>Edit history</source>
        <translation>编辑历史</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FieldPage</name>
    <message>
        <source>A/B plan</source>
        <translation>A/B 计划</translation>
    </message>
    <message>
        <source>Assigns users to runs, and estimates how many users the test needs.</source>
        <translation>谁使用哪个方案，以及测试需要多少用户。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FigureDialog</name>
    <message>
        <source>Keep settings</source>
        <translation>保留设置</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Remember these choices for this chart, without exporting it.</source>
        <translation>为此图表记住这些选项，但不导出。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 × %2 mm, vector graphics</source>
        <translation>%1 × %2 毫米，矢量图</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FigureForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Footnote with the source</source>
        <translation>脚注中注明来源</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>SVG and PDF are vector formats and have no resolution.</source>
        <translation>SVG 和 PDF 是矢量图，没有分辨率。</translation>
    </message>
    <message>
        <source>dpi, for PNG</source>
        <translation>dpi，用于 PNG</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1 轴标题</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 轴起点</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 轴终点</translation>
    </message>
    <message>
        <source>yyyy-mm-dd</source>
        <translation>yyyy-mm-dd</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 range, %</source>
        <translation>%1 轴范围，%</translation>
    </message>
    <message>
        <source>%1 range</source>
        <translation>%1 轴范围</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple (synthetic)</source>
        <translation>打开合成示例数据(&amp;M)</translation>
    </message>
    <message>
        <source>Open the s&amp;hop sample (synthetic)</source>
        <translation>打开合成商店示例(&amp;H)</translation>
    </message>
    <message>
        <source>Open a folder of data</source>
        <translation>打开数据文件夹</translation>
    </message>
    <message>
        <source>Add a user file</source>
        <translation>添加用户文件</translation>
    </message>
    <message>
        <source>Add an item file</source>
        <translation>添加物品文件</translation>
    </message>
    <message>
        <source>Open a study, ratings or an archive</source>
        <translation>打开研究、评分文件或压缩包</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Get data…</source>
        <translation>获取数据(&amp;G)…</translation>
    </message>
    <message>
        <source>Run the study on other &amp;data…</source>
        <translation>用其他数据运行研究(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Change the import…</source>
        <translation>更改导入设置(&amp;C)…</translation>
    </message>
    <message>
        <source>Add an &amp;item file…</source>
        <translation>添加物品文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a &amp;user file…</source>
        <translation>添加用户文件(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Export every user&apos;s list…</source>
        <translation>导出所有用户的列表(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the eva&amp;luated lists…</source>
        <translation>导出评估时的列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the &amp;train/test split…</source>
        <translation>导出训练集/测试集划分(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose the study&apos;s data</source>
        <translation>选择研究的数据</translation>
    </message>
    <message>
        <source>Choose the test file for %1</source>
        <translation>选择 %1 的测试文件</translation>
    </message>
    <message>
        <source>Choose where to create the export folder</source>
        <translation>选择导出文件夹的存放位置</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FilterPanel</name>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>How the file is read, and which columns are used.</source>
        <translation>文件的读取方式及使用哪些列。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No item attributes</source>
        <translation>无物品属性</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Import notes</source>
        <translation>导入说明</translation>
    </message>
    <message>
        <source>Change events</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Change category attribute</source>
        <translation>更改类别属性</translation>
    </message>
    <message>
        <source>None: this is a known format.</source>
        <translation>无：这是已知的格式。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::HealthView</name>
    <message>
        <source>Data health</source>
        <translation>数据体检</translation>
    </message>
    <message>
        <source>Problems that affect the results with the current filters and split.</source>
        <translation>在当前筛选和划分下会影响结果的问题。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>未发现异常。</translation>
    </message>
    <message>
        <source>The current run is now %1</source>
        <translation>当前方案已改为 %1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ImportDialog</name>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
</context>
<context>
    <name>recscope::ui::InterviewView</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>No more questions</source>
        <translation>没有更多问题</translation>
    </message>
    <message>
        <source>A question needs at least 20 training users whose answers differ, and “Questions (depth)” must be 1 or more.</source>
        <translation>提问需要至少 20 个回答不尽相同的训练用户，且问题数（深度）至少为 1。</translation>
    </message>
    <message>
        <source>Training users with the same answers: %1.</source>
        <translation>回答相同的训练用户数：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Before the first answer, the list shows the most popular items.</source>
        <translation>回答之前，列表是最热门的物品。</translation>
    </message>
    <message>
        <source>This path</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>Whole tree</source>
        <translation>整棵树</translation>
    </message>
    <message>
        <source>Interview tree</source>
        <translation>引导问答树</translation>
    </message>
    <message>
        <source>%1. Double-click a row to jump to that question</source>
        <translation>%1。双击某行即可跳转到该问题</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ItemPicker</name>
    <message>
        <source>Find by title or id; Enter picks the first match</source>
        <translation>按标题或 ID 查找，按 Enter 选第一个</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ItemView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Similar items</source>
        <translation>相似物品</translation>
    </message>
    <message>
        <source>No training interaction links it to another item.</source>
        <translation>训练集中没有记录把它与其他物品关联起来。</translation>
    </message>
    <message>
        <source>It is not recommended to anyone.</source>
        <translation>它不在任何人的列表中。</translation>
    </message>
    <message>
        <source>Recommended to</source>
        <translation>推荐给了谁</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>物品 %1</translation>
    </message>
    <message>
        <source>mean rating %1</source>
        <translation>平均评分 %1</translation>
    </message>
    <message>
        <source>Back to user %1</source>
        <translation>返回用户 %1</translation>
    </message>
    <message>
        <source>By users in common (cosine similarity), because %1 has no item similarities</source>
        <translation>%1 没有物品相似度，故按物品用户的余弦相似度</translation>
    </message>
    <message>
        <source>According to %1, regardless of k</source>
        <translation>按 %1 的计算，与 k 无关</translation>
    </message>
    <message>
        <source>According to %1</source>
        <translation>按 %1 的计算</translation>
    </message>
    <message>
        <source>On %1 of %2 lists; hits: %3</source>
        <translation>进入 %1/%2 个列表；命中：%3</translation>
    </message>
</context>
<context>
    <name>recscope::ui::JobRunner</name>
    <message>
        <source>There is not enough memory for this. Filter the data, or choose smaller settings.</source>
        <translation>内存不足，无法执行此操作。请筛选数据，或调小设置。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>M&amp;etrics and methods</source>
        <translation>指标与方法(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;About RecScope</source>
        <translation>关于 RecScope(&amp;A)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Cold start</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>Field tests</source>
        <translation>实地测试</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>%1[*] – RecScope</source>
        <translation>%1[*] – RecScope</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Open your data…</source>
        <translation>打开你的数据…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>New to RecScope? The tutorial takes ten minutes.</source>
        <translation>第一次使用 RecScope？教程（英文）只需十分钟。</translation>
    </message>
    <message>
        <source>Change figure settings</source>
        <translation>更改图表设置</translation>
    </message>
    <message>
        <source>Copied the command that evaluates this run on the test set</source>
        <translation>已复制在测试集上评测此方案的命令</translation>
    </message>
    <message>
        <source>Copied the command. It needs your tags as tags.csv: export them on the Cold start page</source>
        <translation>已复制命令。它需要你的标签文件 tags.csv，请在“冷启动”页导出</translation>
    </message>
    <message>
        <source>Survey[*]</source>
        <translation>问卷[*]</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pin this run</source>
        <translation>固定此方案(&amp;P)</translation>
    </message>
    <message>
        <source>C&amp;ancel computation</source>
        <translation>取消计算(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>深色主题(&amp;K)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when RecScope next starts</source>
        <translation>语言将在 RecScope 下次启动时切换</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ManualWindow</name>
    <message>
        <source>RecScope manual</source>
        <translation>RecScope 手册（英文）</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
</context>
<context>
    <name>recscope::ui::MeasuringView</name>
    <message>
        <source>Evaluating…</source>
        <translation>正在评测…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ModelPage</name>
    <message>
        <source>Move dendrogram cut</source>
        <translation>移动切分线</translation>
    </message>
    <message>
        <source>This appears once %1 is fitted.</source>
        <translation>%1 拟合完成后在此显示。</translation>
    </message>
    <message>
        <source>There is no fitted model to show.</source>
        <translation>没有可显示的已拟合模型。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
</context>
<context>
    <name>recscope::ui::NewItemView</name>
    <message>
        <source>Scored by</source>
        <translation>打分模型</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Type or paste it here</source>
        <translation>在此输入或粘贴</translation>
    </message>
    <message>
        <source>Categories and tags</source>
        <translation>类别和标签</translation>
    </message>
    <message>
        <source>Separate with commas</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Use an existing item&apos;s text</source>
        <translation>使用现有物品的文本</translation>
    </message>
    <message>
        <source>The item is not added to the data, and no model is retrained for it.</source>
        <translation>该物品不会加入数据，也不会为它重新拟合。</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Finding the topics…</source>
        <translation>正在提取主题…</translation>
    </message>
    <message>
        <source>Topics need words that occur in at least two items.</source>
        <translation>提取主题需要至少两个物品共有的词。</translation>
    </message>
    <message>
        <source>Enter a description to see its keywords.</source>
        <translation>输入描述即可查看关键词。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>依据 %1</translation>
    </message>
    <message>
        <source>Type a title and a description. %1</source>
        <translation>请输入标题和描述。%1</translation>
    </message>
    <message>
        <source>No similar items were found.</source>
        <translation>没有与它相似的物品。</translation>
    </message>
    <message>
        <source>On %1 of %2 lists</source>
        <translation>进入 %1/%2 个列表</translation>
    </message>
    <message>
        <source>There are no users yet.</source>
        <translation>还没有用户。</translation>
    </message>
    <message>
        <source>It would not be recommended to anyone.</source>
        <translation>它不会进入任何人的列表。</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Similar items</source>
        <translation>相似物品</translation>
    </message>
    <message>
        <source>Recommended to</source>
        <translation>推荐给了谁</translation>
    </message>
</context>
<context>
    <name>recscope::ui::NewUserView</name>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Add a user file…</source>
        <translation>添加用户文件…</translation>
    </message>
    <message>
        <source>By %1, trained on all interactions</source>
        <translation>由 %1 推荐，已用全部交互记录训练</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>依据 %1</translation>
    </message>
    <message>
        <source>The new user&apos;s list</source>
        <translation>新用户的推荐列表</translation>
    </message>
    <message>
        <source>There is no list to show.</source>
        <translation>没有可显示的列表。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::OutcomeDialog</name>
    <message>
        <source>Outcome event</source>
        <translation>结果事件</translation>
    </message>
    <message>
        <source>any row</source>
        <translation>任意行</translation>
    </message>
    <message>
        <source>For an event log, the event to count, such as purchase. Each row with this event counts as the value in the outcome column, or as 1 if there is no such column. All other rows count as 0.</source>
        <translation>用于事件日志，例如 purchase。该事件的行按其结果值计，没有结果列则计为 1，其余各行计为 0。</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 个组</translation>
    </message>
</context>
<context>
    <name>recscope::ui::OverviewView</name>
    <message>
        <source>Evaluating…</source>
        <translation>正在评测…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::PagePreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>报告预览</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ParameterRow</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Plot the curves against %1</source>
        <translation>以%1为横轴绘制曲线</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid. Allowed: %2.</source>
        <translation>“%1”无效。允许的值：%2。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::PickList</name>
    <message>
        <source>Find an item; Enter picks the first match</source>
        <translation>查找物品，按 Enter 选第一个</translation>
    </message>
    <message>
        <source>Clear the picks</source>
        <translation>清除所选</translation>
    </message>
    <message>
        <source>Items to pick</source>
        <translation>可选物品</translation>
    </message>
    <message>
        <source>Click an item to pick it, and again to remove it</source>
        <translation>点击物品可选中，再次点击可取消</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>已选：%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::PinnedList</name>
    <message>
        <source>Pin a run to compare others with it.</source>
        <translation>固定一个方案，以便与其他方案对比。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::PinnedRow</name>
    <message>
        <source>Load its settings</source>
        <translation>载入其设置</translation>
    </message>
    <message>
        <source>Use as baseline</source>
        <translation>设为基线</translation>
    </message>
    <message>
        <source>Change baseline</source>
        <translation>更改基线</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove pinned run</source>
        <translation>移除已固定的方案</translation>
    </message>
    <message>
        <source>Click to load its settings.</source>
        <translation>点击可载入其设置。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Name (empty for the automatic one):</source>
        <translation>名称（留空则自动命名）：</translation>
    </message>
    <message>
        <source>Rename run</source>
        <translation>重命名方案</translation>
    </message>
</context>
<context>
    <name>recscope::ui::Questionnaire</name>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Here are two lists for you. Tick the items that you already knew, and those that you would try.</source>
        <translation>这是为你推荐的两个列表。请勾选你原本就知道的，以及你愿意尝试的。</translation>
    </message>
    <message>
        <source>Which list do you prefer?</source>
        <translation>你更喜欢哪个列表？</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不选</translation>
    </message>
    <message>
        <source>Which do you trust more?</source>
        <translation>你更信任哪个？</translation>
    </message>
    <message>
        <source>How much do you trust these recommendations?</source>
        <translation>你对这些推荐有多信任？</translation>
    </message>
    <message>
        <source>1: not at all</source>
        <translation>1：完全不</translation>
    </message>
    <message>
        <source>5: fully</source>
        <translation>5：完全</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Knew it</source>
        <translation>已知道</translation>
    </message>
    <message>
        <source>Would try it</source>
        <translation>愿意尝试</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ReadingForm</name>
    <message>
        <source>Auto-detect</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>auto-detect</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>识别为：%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::Recovery</name>
    <message>
        <source>Unsaved changes cannot be recovered after a crash, so save the study soon. %1</source>
        <translation>程序一旦崩溃，未保存的更改将会丢失，请尽快保存研究。%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ReplayView</name>
    <message>
        <source>Primary metric</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>Evaluate on</source>
        <translation>评估对象</translation>
    </message>
    <message>
        <source>Returning users</source>
        <translation>老用户</translation>
    </message>
    <message>
        <source>Users with an earlier interaction. New users can make up most of a period and hide the differences between runs.</source>
        <translation>此前有过记录的用户。新用户可能占一个时段的大多数，从而掩盖所有差异。</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>所有用户</translation>
    </message>
    <message>
        <source>Everyone with an interaction in the period.</source>
        <translation>该时段内有记录的所有人。</translation>
    </message>
    <message>
        <source>The interactions are replayed in time order, regardless of the split. No model is trained on the period that it is tested on, or on a later one.</source>
        <translation>无论如何划分，记录都按时间顺序回放。模型看不到所在时段及之后的记录。</translation>
    </message>
    <message>
        <source>Change primary metric</source>
        <translation>更改主要指标</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ReportForm</name>
    <message>
        <source>Notes on the study</source>
        <translation>研究备注</translation>
    </message>
    <message>
        <source>Notes on the experiment</source>
        <translation>实验备注</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美国信纸</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Extras for this experiment</source>
        <translation>本实验的附加内容</translation>
    </message>
    <message>
        <source>Change title</source>
        <translation>更改标题</translation>
    </message>
    <message>
        <source>Change paper size</source>
        <translation>更改纸张</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Change report sections</source>
        <translation>更改报告章节</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>%1 的备注</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ReportPage</name>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Export HTML…</source>
        <translation>导出 HTML…</translation>
    </message>
    <message>
        <source>Computing the results for the report…</source>
        <translation>正在评测报告所需的内容…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::RoleTable</name>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>recscope::ui::RunForm</name>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Re-ranking</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keeps the model&apos;s own ranking.</source>
        <translation>模型的原始顺序。</translation>
    </message>
    <message>
        <source>List file</source>
        <translation>列表文件</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>已固定的方案</translation>
    </message>
    <message>
        <source>Presets…</source>
        <translation>预设…</translation>
    </message>
    <message>
        <source>Apply preset</source>
        <translation>应用预设</translation>
    </message>
    <message>
        <source>Change curve axis</source>
        <translation>更改曲线的横轴</translation>
    </message>
    <message>
        <source>Change algorithm</source>
        <translation>更改算法</translation>
    </message>
    <message>
        <source>Open a list file (columns: user, item, and rank or score)</source>
        <translation>打开列表：用户、物品，以及排名或得分</translation>
    </message>
    <message>
        <source>Change list file</source>
        <translation>更改列表文件</translation>
    </message>
    <message>
        <source>Change re-ranker</source>
        <translation>更改重排器</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定此方案</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SearchForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Re-rankers</source>
        <translation>重排器</translation>
    </message>
    <message>
        <source>Keeps the model&apos;s own ranking.</source>
        <translation>模型的原始顺序。</translation>
    </message>
    <message>
        <source>Add a constraint</source>
        <translation>添加约束</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Constrained metric</source>
        <translation>约束指标</translation>
    </message>
    <message>
        <source>At least or at most</source>
        <translation>至少或至多</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>Remove the constraint</source>
        <translation>移除此约束</translation>
    </message>
    <message>
        <source>The lowest value wins.</source>
        <translation>最低者胜出。</translation>
    </message>
    <message>
        <source>The highest value wins.</source>
        <translation>最高者胜出。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Find best</source>
        <translation>寻找最佳</translation>
    </message>
    <message>
        <source>Trials are evaluated on a validation set taken from the training set. Only the best trial is evaluated on the test set.</source>
        <translation>各次试验在从训练集分出的验证集上评估，只有胜出者才用测试集评估。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SearchView</name>
    <message>
        <source>Load</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>固定方案</translation>
    </message>
    <message>
        <source>Search result %1</source>
        <translation>搜索结果 %1</translation>
    </message>
    <message>
        <source>Trial 1 of %1</source>
        <translation>试验 1/%1</translation>
    </message>
    <message>
        <source>Trial %1 of %2</source>
        <translation>试验 %1/%2</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SegmentsView</name>
    <message>
        <source>Segment by</source>
        <translation>分群依据</translation>
    </message>
    <message>
        <source>Run in the chart</source>
        <translation>图中的方案</translation>
    </message>
    <message>
        <source>Click a segment to see its users, with the largest gains and losses first.</source>
        <translation>点击分群可查看其用户，得失最大的排在前面。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SettingsForm</name>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used instead.</source>
        <translation>已改用“%1”。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SiteView</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>The selected tags will not be suggested for these items again.</source>
        <translation>不再为相应物品建议所选标签。</translation>
    </message>
    <message>
        <source>Items similar to %1</source>
        <translation>与 %1 相似的物品</translation>
    </message>
    <message>
        <source>Reading the item text…</source>
        <translation>正在读取物品的文本…</translation>
    </message>
    <message>
        <source>It shares no informative word with another item, or it was filtered out. Adding a tag can link it to other items.</source>
        <translation>它与其他物品没有共同的特征词，或已被筛除。加上标签可建立关联。</translation>
    </message>
    <message>
        <source>Tag a few items, and their tags will be suggested for similar items.</source>
        <translation>先给几个物品打标签，这些标签就会被建议给相似的物品。</translation>
    </message>
    <message>
        <source>No item is similar enough to a tagged one.</source>
        <translation>没有物品与已打标签的物品足够相近。</translation>
    </message>
    <message>
        <source>Accept tags</source>
        <translation>接受标签</translation>
    </message>
    <message>
        <source>Reject tags</source>
        <translation>拒绝标签</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SplitPopup</name>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Change split method</source>
        <translation>更改划分方式</translation>
    </message>
    <message>
        <source>Change split settings</source>
        <translation>更改划分设置</translation>
    </message>
    <message>
        <source>Change event to predict</source>
        <translation>更改要预测的事件</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>任意事件</translation>
    </message>
</context>
<context>
    <name>recscope::ui::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>density %1</source>
        <translation>密度 %1</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 个物品</translation>
    </message>
    <message>
        <source>no interactions yet</source>
        <translation>尚无交互记录</translation>
    </message>
    <message>
        <source>synthetic data</source>
        <translation>合成数据</translation>
    </message>
</context>
<context>
    <name>recscope::ui::StudyActions</name>
    <message>
        <source>Open a reci&amp;pe</source>
        <translation>打开范例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save the study</source>
        <translation>保存研究(&amp;S)</translation>
    </message>
    <message>
        <source>Save the study &amp;as…</source>
        <translation>研究另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>The study has unsaved changes.</source>
        <translation>研究中有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>已在别处更改</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere after this window saved it, so your version may now exist only in this window.</source>
        <translation>%1 在本窗口保存之后已被更改，因此您保存的内容可能只存在于本窗口中。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>The study&apos;s data is no longer at %1. Where is it now?</source>
        <translation>研究的数据已不在 %1。它现在在哪里？</translation>
    </message>
    <message>
        <source>This recipe needs the MovieLens data set %1, as a folder or a zip file. Where is it?</source>
        <translation>此范例需要 MovieLens 数据集 %1（文件夹或 zip 文件）。它在哪里？</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Download it…</source>
        <translation>下载…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>Responses are stored in a file next to the study, so save the study first.</source>
        <translation>答卷存放在研究文件旁的文件中，因此需要先保存研究。</translation>
    </message>
    <message>
        <source>Start survey</source>
        <translation>开始问卷</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere after this window opened it. Overwriting discards those changes.</source>
        <translation>%1 在本窗口读取之后已被更改。覆盖会丢弃这些更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>研究 (*.toml)</translation>
    </message>
    <message>
        <source>The study was not saved: its name must end in .toml, or it would be opened as data.</source>
        <translation>研究未保存：文件名必须以 .toml 结尾，否则会被当作数据。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::StudyNotices</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>What is new to them</source>
        <translation>他们没接触过的</translation>
    </message>
    <message>
        <source>What they will buy</source>
        <translation>他们会购买的</translation>
    </message>
    <message>
        <source>All that they will take</source>
        <translation>他们会选择的全部</translation>
    </message>
    <message>
        <source>%1% of the later purchases are of items that the customer had bought before. Which do you want to predict?</source>
        <translation>后来的购买中，有 %1% 是顾客以前买过的物品。你想预测哪一种？</translation>
    </message>
    <message>
        <source>%1% of the later interactions are with items that the user had seen before. Which do you want to predict?</source>
        <translation>后来的交互中，有 %1% 是用户以前接触过的物品。你想预测哪一种？</translation>
    </message>
    <message>
        <source>RecScope closed on %1 with unsaved changes to your work on “%2”.</source>
        <translation>RecScope 于 %1 退出时，对“%2”的研究还有更改尚未保存。</translation>
    </message>
    <message>
        <source>This is not the data that the study was written for: its checksum differs. All results are recomputed, but notes and published results may refer to the original data.</source>
        <translation>这不是该研究原本使用的数据：校验和不同。所有指标都会重新计算，但备注和文献值可能针对原数据。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SubjectList</name>
    <message>
        <source>Find a user or an item</source>
        <translation>查找用户或物品</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Segment: %1</source>
        <translation>分群：%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SurveyScreen</name>
    <message>
        <source>Show my lists</source>
        <translation>查看我的列表</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>问卷</translation>
    </message>
    <message>
        <source>End the survey…</source>
        <translation>结束问卷…</translation>
    </message>
    <message>
        <source>End the survey</source>
        <translation>结束问卷</translation>
    </message>
    <message>
        <source>Only the person running the survey should continue: the next screen reveals what is being compared.</source>
        <translation>此操作仅供问卷组织者使用：下一屏会显示正在对比的内容。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Which of these do you like?</source>
        <translation>以下哪些是你喜欢的？</translation>
    </message>
    <message>
        <source>Next participant</source>
        <translation>下一位参与者</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>谢谢</translation>
    </message>
    <message>
        <source>Your answers are saved.</source>
        <translation>你的回答已保存。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Pick at least %1. Your picks and answers are saved without your name.</source>
        <translation>请至少选择 %1 个。你的选择和回答将匿名保存。</translation>
    </message>
    <message>
        <source>You have picked everything, so there is nothing left to suggest. Pick fewer.</source>
        <translation>你选了全部物品，已没有可推荐的了。请少选一些。</translation>
    </message>
    <message>
        <source>Your answers have not been saved yet. Please call the person running the survey, and then submit again. %1</source>
        <translation>你的回答尚未保存。请联系问卷组织者，然后重新提交。%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SurveyView</name>
    <message>
        <source>First run</source>
        <translation>方案一</translation>
    </message>
    <message>
        <source>Second run</source>
        <translation>方案二</translation>
    </message>
    <message>
        <source>Start the survey</source>
        <translation>开始问卷</translation>
    </message>
    <message>
        <source>Pair of runs</source>
        <translation>方案对</translation>
    </message>
    <message>
        <source>Merge response files…</source>
        <translation>合并答卷文件…</translation>
    </message>
    <message>
        <source>The window then shows only the survey. Each participant picks some items and compares two unlabelled lists, placed left and right at random. A random half of the participants also see reasons.</source>
        <translation>开始后窗口只显示问卷。参与者先挑选物品，再评价两个左右随机的匿名列表。随机一半的人会看到推荐理由。</translation>
    </message>
    <message>
        <source>Change survey runs</source>
        <translation>更改问卷的方案</translation>
    </message>
    <message>
        <source>Merge response files</source>
        <translation>合并答卷文件</translation>
    </message>
    <message>
        <source>New responses merged: %1</source>
        <translation>已合并新答卷：%1 份</translation>
    </message>
    <message>
        <source>Nothing was merged. %1</source>
        <translation>未合并任何内容。%1</translation>
    </message>
    <message>
        <source>Responses are saved to a CSV file next to the study.</source>
        <translation>答卷保存在研究文件旁的 CSV 文件中。</translation>
    </message>
    <message>
        <source>Responses are saved to %1.</source>
        <translation>答卷保存到 %1。</translation>
    </message>
    <message>
        <source>Survey results</source>
        <translation>问卷结果</translation>
    </message>
    <message>
        <source>There are no responses yet. Start the survey, and hand the window to a participant.</source>
        <translation>还没有答卷。请开始问卷，再把窗口交给参与者。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SweepBar</name>
    <message>
        <source>Second parameter</source>
        <translation>第二参数</translation>
    </message>
    <message>
        <source>Validation set</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Tunes on a part of the training set, so that the test set remains a fair check of your choice. Values are usually lower here than on the Compare page, because there is less training data and each user has fewer held-out items.</source>
        <translation>训练集的一部分，这样测试集仍能公正地评估你的选择。可学习和可命中的交互更少，因此这里的数值通常低于“对比”页。</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Tunes on the test set, as many papers do. The results of settings chosen this way are optimistic.</source>
        <translation>与文献做法一致。据此选出的设置会显得比实际更好。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>A curve for each value of the second parameter.</source>
        <translation>第二参数的每个取值对应一条曲线。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>A cell for each pair of values.</source>
        <translation>每对取值对应一个格子。</translation>
    </message>
    <message>
        <source>Find best…</source>
        <translation>寻找最佳…</translation>
    </message>
    <message>
        <source>Search for the best settings under your constraints.</source>
        <translation>在你的约束下搜索最佳设置。</translation>
    </message>
    <message>
        <source>Switch between validation and test set</source>
        <translation>切换验证集或测试集</translation>
    </message>
    <message>
        <source>Change second parameter</source>
        <translation>更改第二参数</translation>
    </message>
    <message>
        <source>Switch between curves and heat map</source>
        <translation>切换曲线或热力图</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SweepResults</name>
    <message>
        <source>%1 is not plotted: %2</source>
        <translation>未绘制 %1：%2</translation>
    </message>
</context>
<context>
    <name>recscope::ui::TableDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The first rows of the file. Choose each column&apos;s role in the box above it.</source>
        <translation>以下是前几行。每列上方的选框表示该列的用途。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>文件格式</translation>
    </message>
    <message>
        <source>%1 If so, choose that under Layout.</source>
        <translation>%1 若是如此，请在“布局”中选择相应的一项。</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>正在读取整个文件…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::TableView</name>
    <message>
        <source>Sort by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export as Excel…</source>
        <translation>导出为 Excel…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>导出为 Markdown…</translation>
    </message>
    <message>
        <source>Export as LaTeX…</source>
        <translation>导出为 LaTeX…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Rows copied: %1</source>
        <translation>已复制 %1 行</translation>
    </message>
</context>
<context>
    <name>recscope::ui::TagEditor</name>
    <message>
        <source>Find by title, category or tag</source>
        <translation>按标题、类别或标签查找</translation>
    </message>
    <message>
        <source>Tags, separated by commas</source>
        <translation>标签，用逗号分隔</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export tags…</source>
        <translation>导出标签…</translation>
    </message>
    <message>
        <source>Import tags…</source>
        <translation>导入标签…</translation>
    </message>
    <message>
        <source>Removes the typed tags from the selected items.</source>
        <translation>从所选物品上移除输入的标签。</translation>
    </message>
    <message>
        <source>Select items with Shift, Ctrl or Ctrl+A, then type their tags below</source>
        <translation>用 Shift、Ctrl 或 Ctrl+A 选中物品，再在下方输入标签</translation>
    </message>
    <message>
        <source>Tags saved with the study: %1</source>
        <translation>已添加 %1 个标签，随研究保存</translation>
    </message>
    <message>
        <source>, including %1 for items that are not in this data</source>
        <translation>，其中 %1 个属于当前数据中没有的物品</translation>
    </message>
    <message>
        <source>Tag %1 items</source>
        <translation>标注 %1 个物品</translation>
    </message>
    <message>
        <source>Tag the item</source>
        <translation>标注该物品</translation>
    </message>
    <message>
        <source>Add tags</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>移除标签</translation>
    </message>
    <message>
        <source>Import tags (columns: item, tag)</source>
        <translation>导入标签：物品和标签</translation>
    </message>
    <message>
        <source>Import tags</source>
        <translation>导入标签</translation>
    </message>
</context>
<context>
    <name>recscope::ui::TopBar</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Cut-off N</source>
        <translation>截断位置 N</translation>
    </message>
    <message>
        <source>%1. It applies to every page and every run.</source>
        <translation>%1。适用于所有页面和所有方案。</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>Other cut-off…</source>
        <translation>其他截断位置…</translation>
    </message>
    <message>
        <source>Items per list (N):</source>
        <translation>每个列表的物品数（N）：</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>尚无数据</translation>
    </message>
</context>
<context>
    <name>recscope::ui::TunePage</name>
    <message>
        <source>does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>same as baseline</source>
        <translation>与基线持平</translation>
    </message>
    <message>
        <source>%1% vs. baseline</source>
        <translation>较基线 %1%</translation>
    </message>
    <message>
        <source>
Estimates come from a sample of users and show a 95% confidence interval.</source>
        <translation>
估计值来自用户抽样，附 95% 置信区间。</translation>
    </message>
    <message>
        <source>no estimate; computing</source>
        <translation>无估计值，计算中</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 个点</translation>
    </message>
    <message>
        <source>estimate, ± %1</source>
        <translation>估计值，± %1</translation>
    </message>
    <message>
        <source>Show another metric</source>
        <translation>显示其他指标</translation>
    </message>
    <message>
        <source>Change chart metric</source>
        <translation>更改图表的指标</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>
The value for the baseline, %1, is %2.</source>
        <translation>
基线 %1 的值为 %2。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::UserView</name>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>更晚</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Add item…</source>
        <translation>添加物品…</translation>
    </message>
    <message>
        <source>This user has no training interactions. Add an item to see what would be recommended.</source>
        <translation>该用户在训练集中没有记录。添加一个物品，看看会得到什么推荐。</translation>
    </message>
    <message>
        <source>Add an item to the history</source>
        <translation>向历史中添加物品</translation>
    </message>
    <message>
        <source>Test items</source>
        <translation>测试物品</translation>
    </message>
    <message>
        <source>What the user went on to take, and where the list has it.</source>
        <translation>用户后来选择了什么，以及它们在列表中的位置。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The categories of the history, beside those of the lists.</source>
        <translation>历史的类别与列表的类别并列对照。</translation>
    </message>
    <message>
        <source>This user has no test items.</source>
        <translation>该用户没有测试物品。</translation>
    </message>
    <message>
        <source>Why not…?</source>
        <translation>为何没有…</translation>
    </message>
    <message>
        <source>Ask why an item is not on this list.</source>
        <translation>查看某个物品为何不在此列表中。</translation>
    </message>
    <message>
        <source>This user has already interacted with every candidate item.</source>
        <translation>该用户已交互过所有可推荐的物品。</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>不对比</translation>
    </message>
    <message>
        <source>Why not this item?</source>
        <translation>为何没有此物品？</translation>
    </message>
    <message>
        <source>Open item</source>
        <translation>打开物品</translation>
    </message>
    <message>
        <source>All contributions</source>
        <translation>全部贡献</translation>
    </message>
    <message>
        <source>Recommended by %1, in the first fold</source>
        <translation>由 %1 推荐（第一折）</translation>
    </message>
    <message>
        <source>Recommended by %1</source>
        <translation>由 %1 推荐</translation>
    </message>
    <message>
        <source>Compare with: %1</source>
        <translation>对比：%1</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>User %1: history</source>
        <translation>用户 %1：历史</translation>
    </message>
    <message>
        <source>Untick an item to see what would change</source>
        <translation>取消勾选某个物品，看看会有什么变化</translation>
    </message>
    <message>
        <source>What if: %1 unticked, %2 added</source>
        <translation>假设：取消 %1 个，添加 %2 个</translation>
    </message>
    <message>
        <source>Test step %1 of %2</source>
        <translation>测试步 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 on the list. Click one to see why</source>
        <translation>%2 个中有 %1 个在列表上。点击可查看原因</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>为何推荐 %1</translation>
    </message>
    <message>
        <source>Why not %1</source>
        <translation>为何没有 %1</translation>
    </message>
    <message>
        <source>Rank %1 in the model&apos;s ranking, with a score of %2</source>
        <translation>在模型排序中列第 %1，得分 %2</translation>
    </message>
    <message>
        <source>Rank %1 by popularity, because the model gives it no score</source>
        <translation>列第 %1，仅按流行度：它没有得分</translation>
    </message>
    <message>
        <source>It has no score</source>
        <translation>它没有得分</translation>
    </message>
    <message>
        <source>The contributions add up to the score, %1</source>
        <translation>各项贡献之和即得分 %1</translation>
    </message>
    <message>
        <source>Largest contributions</source>
        <translation>主要贡献</translation>
    </message>
</context>
</TS>
