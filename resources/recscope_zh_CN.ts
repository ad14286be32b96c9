<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AbViews</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>“%1” cannot be tested against “%2”: that takes two users in each, and outcomes that vary.</source>
        <translation>无法检验“%1”与“%2”的差异：每组至少需要两个用户，且结果不能全都相同。</translation>
    </message>
    <message>
        <source>%1, with a 95% interval of %2</source>
        <translation>%1，95% 置信区间为 %2</translation>
    </message>
    <message>
        <source>a difference of %1</source>
        <translation>差值为 %1</translation>
    </message>
    <message>
        <source>“%1” is not clearly different from “%2” (%3).</source>
        <translation>“%1”与“%2”没有显著差异（%3）。</translation>
    </message>
    <message>
        <source>“%1” is clearly above “%2”: %3.</source>
        <translation>“%1”显著高于“%2”：%3。</translation>
    </message>
    <message>
        <source>“%1” is clearly below “%2”: %3.</source>
        <translation>“%1”显著低于“%2”：%3。</translation>
    </message>
    <message>
        <source>Do not rely on this test until its group sizes are explained.</source>
        <translation>在查明各组人数异常的原因之前，请勿采信此测试。</translation>
    </message>
    <message>
        <source>To see a lift of %1 with 80% power, each group needs %2 users.</source>
        <translation>要以 80% 的功效检测出 %1 的提升，每组需要 %2 个用户。</translation>
    </message>
    <message>
        <source>The groups&apos; sizes are off their planned shares (chi-square p %1). Either the shares were others, or users were lost on one side.</source>
        <translation>各组人数偏离计划占比（卡方检验 p %1）。可能实际占比与计划不同，也可能某一组丢失了用户。</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>planned share</source>
        <translation>计划占比</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Over the group&apos;s users, each of whom counts once.</source>
        <translation>对该组用户取均值，每人只计一次。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>The group&apos;s mean over the control&apos;s, less 1.</source>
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
        <source>%1, planned %2</source>
        <translation>%1，计划 %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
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
        <source>Corrected for the number of groups. The verdict goes by this.</source>
        <translation>已按组数校正。结论以此为准。</translation>
    </message>
    <message>
        <source>%1: each user&apos;s sum of %2. Sizes against the plan: p %3.</source>
        <translation>%1：每个用户的 %2 总和。人数与计划对比：p %3。</translation>
    </message>
    <message>
        <source>%1: each user&apos;s mean of %2. Sizes against the plan: p %3.</source>
        <translation>%1：每个用户的 %2 均值。人数与计划对比：p %3。</translation>
    </message>
    <message>
        <source>Mean outcome by group</source>
        <translation>各组的平均结果</translation>
    </message>
    <message>
        <source>with 95% intervals</source>
        <translation>附 95% 置信区间</translation>
    </message>
    <message>
        <source>A user&apos;s sum of %1</source>
        <translation>每个用户的 %1 总和</translation>
    </message>
    <message>
        <source>A user&apos;s mean of %1</source>
        <translation>每个用户的 %1 均值</translation>
    </message>
</context>
<context>
    <name>AttackViews</name>
    <message>
        <source>Every user has “%1” already, so it has no exposure to move.</source>
        <translation>所有用户都已交互过“%1”，因此其曝光无从改变。</translation>
    </message>
    <message>
        <source>With %1, the exposure of “%2” does not move under any run.</source>
        <translation>加入 %1后，“%2”的曝光在所有方案下都没有变化。</translation>
    </message>
    <message>
        <source>With %1, “%2” moves most under “%3”: it is on %4 of the lists before, and on %5 after.</source>
        <translation>加入 %1后，“%2”在“%3”下变化最大：攻击前出现在 %4 的列表中，攻击后为 %5。</translation>
    </message>
    <message>
        <source>Exposure of %1</source>
        <translation>%1 的曝光</translation>
    </message>
    <message>
        <source>with synthetic profiles; flatter is more robust</source>
        <translation>加入合成用户；越平缓越鲁棒</translation>
    </message>
    <message>
        <source>The share of the real users without the target whose list holds it.</source>
        <translation>未交互过目标的真实用户中，列表含有目标的比例。</translation>
    </message>
    <message>
        <source>Fake profiles</source>
        <translation>虚假用户</translation>
    </message>
    <message>
        <source>Share of the lists</source>
        <translation>列表占比</translation>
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
        <source>For all judged users: what the attack costs them.</source>
        <translation>针对所有受评用户：攻击给他们造成的损失。</translation>
    </message>
    <message>
        <source>Shift in rating</source>
        <translation>评分偏移</translation>
    </message>
    <message>
        <source>In the target&apos;s mean predicted rating.</source>
        <translation>目标的平均预测评分的变化。</translation>
    </message>
    <message>
        <source>User %1 under %2</source>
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
        <source>The filters stop this attack before any model sees it, so it tells nothing of the runs.</source>
        <translation>筛选条件在模型看到之前就拦下了这次攻击，因此无法据此评价各方案。</translation>
    </message>
    <message>
        <source>A simulated nuke: %1 profiles with %2 other items each. The target&apos;s training rows: %3. Users without it: %4.</source>
        <translation>模拟打压：%1类虚假用户，每个另有 %2 个物品。目标的训练集行数：%3。没有它的用户：%4。</translation>
    </message>
    <message>
        <source>A simulated push: %1 profiles with %2 other items each. The target&apos;s training rows: %3. Users without it: %4.</source>
        <translation>模拟推高：%1类虚假用户，每个另有 %2 个物品。目标的训练集行数：%3。没有它的用户：%4。</translation>
    </message>
    <message>
        <source>With %1, “%2” moves most, and equally far, under %3.</source>
        <translation>加入 %1 后，“%2”在 %3 下变化最大，且幅度相同。</translation>
    </message>
</context>
<context>
    <name>ColdModelViews</name>
    <message>
        <source>Each by its likeliest words, with the items that are most about it; the largest first</source>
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
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Of all words in all items.</source>
        <translation>占所有物品全部词的比例。</translation>
    </message>
    <message>
        <source>The items whose users most often have the value</source>
        <translation>用户中该取值最常见的物品</translation>
    </message>
    <message>
        <source>What each value favours</source>
        <translation>各取值偏好的物品</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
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
        <source>The interview&apos;s tree</source>
        <translation>引导问答树</translation>
    </message>
    <message>
        <source>Answer and next question</source>
        <translation>回答及下一个问题</translation>
    </message>
    <message>
        <source>The training users who would answer so.</source>
        <translation>会这样回答的训练用户。</translation>
    </message>
</context>
<context>
    <name>ComparisonViews</name>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>range over the folds</source>
        <translation>各折的范围</translation>
    </message>
    <message>
        <source>With new users</source>
        <translation>含新用户</translation>
    </message>
    <message>
        <source>%1 over all judged users, new and returning.</source>
        <translation>所有受评用户（含新老用户）的%1。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>The run&apos;s figure less the baseline&apos;s, on the same users. A point (pt) is one percent of the whole.</source>
        <translation>在相同用户上，该方案的指标减去基线的指标。“点”即百分点。</translation>
    </message>
    <message>
        <source>Runs compared</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>A metric that is no mean over users has its range over the folds.</source>
        <translation>不是按用户取均值的指标，给出其在各折上的范围。</translation>
    </message>
    <message>
        <source>On the test rows, with 95% intervals. The best of each column is marked.</source>
        <translation>基于测试集，附 95% 置信区间。每列的最佳值已标出。</translation>
    </message>
    <message>
        <source>Differences in %1</source>
        <translation>%1的差异</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>How often equally good runs would differ this much by chance. Under 0.05 counts as clear.</source>
        <translation>同样好的方案因偶然而出现这么大差异的概率。小于 0.05 即为显著。</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>From the baseline, on the same users. p has Holm&apos;s correction.</source>
        <translation>在相同用户上与基线相比。p 经 Holm 校正。</translation>
    </message>
    <message>
        <source>From the baseline. This metric is no mean over users, so it has no test.</source>
        <translation>与基线相比。此指标不是按用户取均值，因此无法检验。</translation>
    </message>
    <message>
        <source>%1 against the baseline</source>
        <translation>%1与基线对比</translation>
    </message>
    <message>
        <source>No two runs have this figure.</source>
        <translation>有此指标的方案不足两个。</translation>
    </message>
    <message>
        <source>Pin a second run to see differences.</source>
        <translation>再固定一个方案即可查看差异。</translation>
    </message>
    <message>
        <source>%1 at random and by time</source>
        <translation>随机划分与按时间划分的%1</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Time and memory</source>
        <translation>耗时和内存</translation>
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
        <source>The lists of all judged users, re-ranking included.</source>
        <translation>生成所有受评用户的列表，含重排。</translation>
    </message>
    <message>
        <source>Model (MB)</source>
        <translation>模型(MB)</translation>
    </message>
    <message>
        <source>What the fitted model holds, without the training rows.</source>
        <translation>拟合后的模型所占内存，不含训练集。</translation>
    </message>
    <message>
        <source>Measured once on this machine, on the first fold, with nothing remembered from other runs.</source>
        <translation>在本机上用第一折测量一次，未使用其他方案的缓存。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
</context>
<context>
    <name>DataCharts</name>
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
        <source>Item popularity</source>
        <translation>物品流行度</translation>
    </message>
    <message>
        <source>Each item&apos;s rows against its rank. The steeper the line, the more a few items dominate.</source>
        <translation>各物品的行数与其排名的关系。线越陡，越集中于少数物品。</translation>
    </message>
    <message>
        <source>Item rank</source>
        <translation>物品排名</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>User activity</source>
        <translation>用户活跃度</translation>
    </message>
    <message>
        <source>Each user&apos;s rows against their rank. The steeper the line, the more a few users dominate.</source>
        <translation>各用户的行数与其排名的关系。线越陡，越集中于少数用户。</translation>
    </message>
    <message>
        <source>User rank</source>
        <translation>用户排名</translation>
    </message>
    <message>
        <source>User %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>The long tail</source>
        <translation>长尾</translation>
    </message>
    <message>
        <source>Gini %1; the top fifth has %2 of the rows</source>
        <translation>基尼系数 %1；前五分之一占 %2 的行</translation>
    </message>
    <message>
        <source>The share of all rows that the most popular items hold. Equally popular items would give the dashed diagonal, and a Gini index of 0.</source>
        <translation>最热门的物品占全部行的比例。若所有物品同样流行，则为虚线所示的对角线，基尼系数为 0。</translation>
    </message>
    <message>
        <source>Items, most popular first</source>
        <translation>物品（最热门的在前）</translation>
    </message>
    <message>
        <source>Share of rows</source>
        <translation>行数占比</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>完全均等</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>the commonest in the file</source>
        <translation>文件中最常见的</translation>
    </message>
    <message>
        <source>in the file, before any filter</source>
        <translation>文件中的，未经筛选</translation>
    </message>
    <message>
        <source>Every event counts as interest. The split&apos;s settings choose the one to predict.</source>
        <translation>所有事件都视为感兴趣。要预测哪种事件在划分设置中选择。</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>How often each rating was given. Every row counts as interest, whatever its rating, unless a minimum rating removes it.</source>
        <translation>各评分出现的次数。无论评分高低，每一行都视为感兴趣，除非被最低评分筛除。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>; rows with no rating: %1</source>
        <translation>；无评分的行：%1</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The share of rows, and of items, that have each category. An item may have several.</source>
        <translation>各类别所占的行数比例和物品比例。一个物品可属于多个类别。</translation>
    </message>
    <message>
        <source>Share that has the category</source>
        <translation>属于该类别的比例</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>%1: top %2 of %3</source>
        <translation>%1：前 %2/%3</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>时间（UTC）</translation>
    </message>
    <message>
        <source>Activity against popularity</source>
        <translation>活跃度与流行度</translation>
    </message>
    <message>
        <source>a dot for one user in %1</source>
        <translation>每 %1 个用户取一个点</translation>
    </message>
    <message>
        <source>a dot for each user</source>
        <translation>每个用户一个点</translation>
    </message>
    <message>
        <source>Each user&apos;s rows against the mean of ln(1 + rows) over their items. A falling cloud means that active users go further into the tail.</source>
        <translation>各用户的行数与其物品的 ln(1 + 行数) 均值的关系。散点呈下降趋势，说明活跃用户更深入长尾。</translation>
    </message>
    <message>
        <source>Rows of the user</source>
        <translation>用户的行数</translation>
    </message>
    <message>
        <source>Diversity of taste</source>
        <translation>口味多样性</translation>
    </message>
    <message>
        <source>higher is a broader taste</source>
        <translation>越高口味越广</translation>
    </message>
    <message>
        <source>The entropy of each user&apos;s mix of categories: 0 for a single category.</source>
        <translation>各用户类别分布的熵：只有一个类别时为 0。</translation>
    </message>
    <message>
        <source>Entropy of the category mix</source>
        <translation>类别分布的熵</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>The mean of ln(1 + rows) over the user&apos;s items. Lower is a rarer taste.</source>
        <translation>该用户各物品的 ln(1 + 行数) 的均值。越低口味越小众。</translation>
    </message>
    <message>
        <source>Taste diversity</source>
        <translation>口味多样性</translation>
    </message>
    <message>
        <source>The entropy of the user&apos;s mix of categories. Higher is a broader taste.</source>
        <translation>该用户类别分布的熵。越高口味越广。</translation>
    </message>
    <message>
        <source>Interactions over time</source>
        <translation>交互量随时间变化</translation>
    </message>
    <message>
        <source>When the interactions took place, repeats included. Bursts and gaps matter to a split by time.</source>
        <translation>交互发生的时间，包含重复交互。激增和空档会影响按时间划分。</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>交互数</translation>
    </message>
</context>
<context>
    <name>Dendrogram</name>
    <message>
        <source>Tree of the users</source>
        <translation>用户聚类树</translation>
    </message>
    <message>
        <source>drag the line to cut it; clusters: %1</source>
        <translation>拖动直线来切分；簇数：%1</translation>
    </message>
    <message>
        <source>The last merges of the clustering, each at the mean distance between its two sides.</source>
        <translation>聚类的最后几次合并，各自位于所合并两侧的平均距离处。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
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
        <source>the cut lies below the part shown; clusters: %1</source>
        <translation>切分线低于所示部分；簇数：%1</translation>
    </message>
    <message>
        <source>Users: %1</source>
        <translation>用户数：%1</translation>
    </message>
</context>
<context>
    <name>ExperimentReporter</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>On the first fold.</source>
        <translation>基于第一折。</translation>
    </message>
    <message>
        <source>%1 judged users in a fold, %2 of them new</source>
        <translation>每折评估 %1 个用户，其中新用户 %2</translation>
    </message>
    <message>
        <source>%1 judged users, %2 of them new</source>
        <translation>评估 %1 个用户，其中新用户 %2</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>On the test rows.</source>
        <translation>基于测试集。</translation>
    </message>
    <message>
        <source>On a validation part of the training rows.</source>
        <translation>基于从训练集分出的验证集。</translation>
    </message>
    <message>
        <source>The other settings are those of “%1”.</source>
        <translation>其他设置与“%1”相同。</translation>
    </message>
    <message>
        <source>Bands are 95% intervals, and a ring marks a run&apos;s own setting.</source>
        <translation>色带为 95% 置信区间，圆圈标出方案自身的设置。</translation>
    </message>
    <message>
        <source>Search for %1</source>
        <translation>搜索目标：%1</translation>
    </message>
    <message>
        <source>The best, on the validation rows.</source>
        <translation>验证集上的最佳结果。</translation>
    </message>
    <message>
        <source>There is no result by time: %1</source>
        <translation>没有按时间划分的结果：%1</translation>
    </message>
    <message>
        <source>A random split lets a model learn from the future. By time, the latest fifth of the rows is the test set.</source>
        <translation>随机划分会让模型学到未来的信息。按时间划分时，最晚的五分之一记录为测试集。</translation>
    </message>
    <message>
        <source>By time: %1 %2</source>
        <translation>按时间划分：%1%2</translation>
    </message>
    <message>
        <source>Exposure, on the first fold</source>
        <translation>曝光（第一折）</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Example users of “%1”</source>
        <translation>“%1”的示例用户</translation>
    </message>
    <message>
        <source>They stand at the quartiles of history length, and were not picked for their lists. A hit is among the user&apos;s test rows.</source>
        <translation>这些用户取自历史长度的各四分位点，并非按列表好坏挑选。命中指物品在该用户的测试集中。</translation>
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
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Training rows: %1, among them %2.</source>
        <translation>训练集中有 %1 行，包括 %2。</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>示例 %1</translation>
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
    <name>ExtraReporter</name>
    <message>
        <source>New users</source>
        <translation>新用户</translation>
    </message>
    <message>
        <source>Replay over time</source>
        <translation>按时间回放</translation>
    </message>
    <message>
        <source>Robustness to fake profiles</source>
        <translation>对虚假用户的鲁棒性</translation>
    </message>
    <message>
        <source>Blind survey</source>
        <translation>盲测问卷</translation>
    </message>
    <message>
        <source>A/B test</source>
        <translation>A/B 测试</translation>
    </message>
    <message>
        <source>There is no result: %1</source>
        <translation>没有结果：%1</translation>
    </message>
    <message>
        <source>One of the lists that changed. A star marks the target.</source>
        <translation>发生变化的列表之一。星号标出目标。</translation>
    </message>
    <message>
        <source>There are no responses yet.</source>
        <translation>还没有答卷。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>There is no result, since its file is missing or cannot be used.</source>
        <translation>没有结果，因为其文件缺失或无法使用。</translation>
    </message>
    <message>
        <source>A list under %1</source>
        <translation>%1 下的一份列表</translation>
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
    <name>InsightViews</name>
    <message>
        <source>User %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练集行数</translation>
    </message>
    <message>
        <source>a dot for each user</source>
        <translation>每个用户一个点</translation>
    </message>
    <message>
        <source>a dot for each item</source>
        <translation>每个物品一个点</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>lower fits the training rows better</source>
        <translation>越低对训练集拟合越好</translation>
    </message>
    <message>
        <source>What training minimises, by epoch. It keeps falling even once the model overfits.</source>
        <translation>训练所最小化的量，按轮次显示。即使模型已过拟合，它仍会下降。</translation>
    </message>
    <message>
        <source>%1 in validation</source>
        <translation>验证集上的%1</translation>
    </message>
    <message>
        <source>From a second fit on part of the training rows, judged on the rest of them and never on the test rows. With fewer rows on both sides it reads worse than on Tune. Click a point to stop training there.</source>
        <translation>用部分训练集另行拟合，并在其余部分上评估，不涉及测试集。由于两边的行都更少，数值会比“调参”页的差。点击某个点可让训练在该处停止。</translation>
    </message>
    <message>
        <source>training changes nothing that this split judges</source>
        <translation>训练不影响此划分所评估的内容</translation>
    </message>
    <message>
        <source>%1; best in epoch %2</source>
        <translation>%1；第 %2 轮最佳</translation>
    </message>
    <message>
        <source>The training rows, split again in this way, leave nothing to validate on.</source>
        <translation>训练集按此方式再次划分后，没有可用于验证的数据。</translation>
    </message>
    <message>
        <source>Map of the users</source>
        <translation>用户分布图</translation>
    </message>
    <message>
        <source>Map of the items</source>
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
        <source>the %1 with the most rows</source>
        <translation>行数最多的 %1 个</translation>
    </message>
    <message>
        <source>The two directions in which the factors differ most, each with its share of their variance. Users are coloured by their cluster or their largest category, and items by the rarest of the categories shown.</source>
        <translation>因子差异最大的两个方向，各自标有方差占比。用户按所在簇或最主要的类别着色，物品按所示类别中最少见的一个着色。</translation>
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
        <source>Each by its highest items, with its lowest under them; the strongest first</source>
        <translation>每类列出权重最高的物品，其下为最低的；最强的类在前</translation>
    </message>
    <message>
        <source>Latent classes</source>
        <translation>隐类</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>隐类</translation>
    </message>
    <message>
        <source>Highest items</source>
        <translation>权重最高物品</translation>
    </message>
    <message>
        <source>Lowest items</source>
        <translation>权重最低物品</translation>
    </message>
    <message>
        <source>No leaning to a category</source>
        <translation>无类别偏好</translation>
    </message>
    <message>
        <source>Taste needs an item file with categories</source>
        <translation>分析口味需要含类别的物品文件</translation>
    </message>
    <message>
        <source>The largest %1 of %2</source>
        <translation>%2 个中最大的 %1 个</translation>
    </message>
    <message>
        <source>What each has more of than everyone, and rates above the others</source>
        <translation>各簇哪些类别多于整体，哪些评分高于其他簇</translation>
    </message>
    <message>
        <source>%1 +%2%</source>
        <translation>%1 +%2%</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Taste</source>
        <translation>口味</translation>
    </message>
    <message>
        <source>Rated above the others</source>
        <translation>评分高于其他簇</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>to each user&apos;s %1 nearest</source>
        <translation>与每个用户的 %1 个近邻</translation>
    </message>
    <message>
        <source>to each item&apos;s %1 nearest</source>
        <translation>与每个物品的 %1 个近邻</translation>
    </message>
    <message>
        <source>%1; %2 off the scale</source>
        <translation>%1；%2 个超出范围</translation>
    </message>
    <message>
        <source>How similar the neighbours are</source>
        <translation>近邻有多相似</translation>
    </message>
    <message>
        <source>The spread of the strongest similarities. A spike at the top comes from pairs with very few rows.</source>
        <translation>最高相似度的分布。顶端的尖峰来自行数极少的配对。</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>The training rows link nothing to anything else.</source>
        <translation>训练集中没有任何相互关联。</translation>
    </message>
    <message>
        <source>Hubs against their rows</source>
        <translation>枢纽与其行数</translation>
    </message>
    <message>
        <source>How many others have each among their nearest. If this rises steeply with the rows, lists will be popular.</source>
        <translation>各自被多少其他对象列为近邻。若随行数陡增，列表就会偏热门。</translation>
    </message>
    <message>
        <source>Neighbour of</source>
        <translation>被列为近邻</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>How many in a sample of %1 have each among their %2 nearest</source>
        <translation>在 %1 个样本中，各自被多少个列入前 %2 个近邻</translation>
    </message>
    <message>
        <source>How many others have each among their %1 nearest; %2 are nobody&apos;s neighbour</source>
        <translation>各自被多少其他对象列入前 %1 个近邻；有 %2 个从未成为近邻</translation>
    </message>
    <message>
        <source>Scores against rows</source>
        <translation>得分与行数</translation>
    </message>
    <message>
        <source>What the model gives each item for someone of whom it knows nothing.</source>
        <translation>对于一无所知的用户，模型给各物品的得分。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Item scores</source>
        <translation>物品得分</translation>
    </message>
    <message>
        <source>For someone of whom the model knows nothing</source>
        <translation>针对模型一无所知的用户</translation>
    </message>
</context>
<context>
    <name>PayoffViews</name>
    <message>
        <source>With up to %1 known of a user, no run is clearly ahead of Popular in %2.</source>
        <translation>每个用户已知至多 %1时，没有方案在%2上显著领先于“热门”。</translation>
    </message>
    <message>
        <source>“%1” is clearly ahead of Popular in %2 before any row of a user is known.</source>
        <translation>在还不知道用户任何记录时，“%1”就已在%2上显著领先于“热门”。</translation>
    </message>
    <message>
        <source>From %1 on, %2 runs are clearly ahead of Popular in %3, and none is sooner. With the most rows, “%4” is the best of them.</source>
        <translation>从已知 %1起，有 %2 个方案在%3上显著领先于“热门”，没有更早的。已知行数最多时，其中“%4”最好。</translation>
    </message>
    <message>
        <source>“%1” is the first to overtake Popular in %2: it is clearly ahead from %3 on.</source>
        <translation>“%1”最先在%2上超过“热门”：从已知 %3起显著领先。</translation>
    </message>
    <message>
        <source>No interview is held here, and only the known rows answer it. To judge its questions, choose the split Cold users.</source>
        <translation>这里不进行引导问答，只用已知的记录作答。要评估它的问题，请选择“冷启动用户”划分。</translation>
    </message>
    <message>
        <source>%1 by the rows known of a user</source>
        <translation>%1随用户已知行数的变化</translation>
    </message>
    <message>
        <source>a ring marks where a run overtakes Popular</source>
        <translation>圆圈标出方案超过“热门”的位置</translation>
    </message>
    <message>
        <source>Rows known of the user</source>
        <translation>用户的已知行数</translation>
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
        <source>The fewest rows from which the run is clearly ahead of Popular, and stays so.</source>
        <translation>该方案显著领先于“热门”并保持下去所需的最少行数。</translation>
    </message>
    <message>
        <source>%1 held-out users, judged on all but their earliest %2, which become known in turn. Marked: clearly ahead of Popular.</source>
        <translation>留出 %1 个用户，每人最早的 %2依次变为已知，其余用于评估。标记表示显著领先于“热门”。</translation>
    </message>
    <message>
        <source>%1 held-out users, judged on all but a random %2, which become known in turn. Marked: clearly ahead of Popular.</source>
        <translation>留出 %1 个用户，每人随机的 %2依次变为已知，其余用于评估。标记表示显著领先于“热门”。</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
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
        <source>“%1” is clearly better in %2 than the baseline “%3” (%4).</source>
        <translation>“%1”在%2上显著好于基线“%3”（%4）。</translation>
    </message>
    <message>
        <source>%1 runs are clearly better in %2 than the baseline “%3”, led by “%4” (%5).</source>
        <translation>%1 个方案在%2上显著好于基线“%3”，其中“%4”领先（%5）。</translation>
    </message>
    <message>
        <source>“%1” is clearly worse in %2 than the baseline “%3” (%4).</source>
        <translation>“%1”在%2上显著差于基线“%3”（%4）。</translation>
    </message>
    <message>
        <source>Every run is clearly worse in %2 than the baseline “%3”; the nearest is “%1” (%4).</source>
        <translation>所有方案在%2上都显著差于基线“%3”；最接近的是“%1”（%4）。</translation>
    </message>
    <message>
        <source>There is no clear difference in %2 between “%1” and the baseline “%3” (%4).</source>
        <translation>“%1”与基线“%3”在%2上没有显著差异（%4）。</translation>
    </message>
    <message>
        <source>No run clearly beats the baseline “%3” in %2: there is no clear difference to “%1” (%4).</source>
        <translation>没有方案在%2上显著好于基线“%3”：“%1”与基线没有显著差异（%4）。</translation>
    </message>
    <message>
        <source>Nothing can be concluded, since the baseline “%1” has no %2.</source>
        <translation>基线“%1”没有%2，无法得出结论。</translation>
    </message>
    <message>
        <source>“%1” has %2 %3, and there is no other run to hold against it.</source>
        <translation>“%1”的%2为 %3，没有其他方案可与之对比。</translation>
    </message>
    <message>
        <source>“%1” has the best %2, ahead of the baseline “%3” (%4), but this metric is no mean over users and has no test.</source>
        <translation>“%1”的%2最好，领先于基线“%3”（%4），但此指标不是按用户取均值，无法检验。</translation>
    </message>
    <message>
        <source>No run beats the baseline “%3” in %2; the nearest is “%1” (%4), but this metric is no mean over users and has no test.</source>
        <translation>没有方案在%2上好于基线“%3”；最接近的是“%1”（%4），但此指标不是按用户取均值，无法检验。</translation>
    </message>
    <message>
        <source>There are too few judged users to tell which run has the best %1.</source>
        <translation>受评用户太少，无法判断哪个方案的%1最好。</translation>
    </message>
    <message>
        <source>With the new users, “%1” is ahead of the baseline “%2” (%3 against %4).</source>
        <translation>计入新用户后，“%1”领先于基线“%2”（%3 对 %4）。</translation>
    </message>
    <message>
        <source>No run has %1.</source>
        <translation>没有方案满足 %1。</translation>
    </message>
    <message>
        <source>%1 Requirements aside: %2</source>
        <translation>%1若不考虑约束：%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Tuned on the rows that judge it, which flatters its figures.</source>
        <translation>调参与评估用的是同一批数据，指标会虚高。</translation>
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
        <source>Run</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Click a run to load its settings.</source>
        <translation>点击方案可载入其设置。</translation>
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
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>%1% of the users</source>
        <translation>%1% 的用户</translation>
    </message>
    <message>
        <source>users with at most %1 rows</source>
        <translation>至多 %1 行的用户</translation>
    </message>
    <message>
        <source>rated %1 or more</source>
        <translation>评分不低于 %1</translation>
    </message>
    <message>
        <source>%1-core</source>
        <translation>%1-core</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>predicting %1</source>
        <translation>预测 %1</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>含重复</translation>
    </message>
    <message>
        <source>hits rated %1+</source>
        <translation>命中需 %1+ 分</translation>
    </message>
    <message>
        <source>support %1</source>
        <translation>支持度 %1</translation>
    </message>
    <message>
        <source>validation rows</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>first fold</source>
        <translation>第一折</translation>
    </message>
    <message>
        <source>taste in %1</source>
        <translation>口味按 %1</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <translation>%1 点</translation>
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
        <source>No trial has figures. %1</source>
        <translation>没有试验得出指标。%1</translation>
    </message>
    <message>
        <source>Nothing meets the requirements in %1. The nearest is “%2”. In validation it has %3.</source>
        <translation>%1均未满足约束。最接近的是“%2”，验证集上的结果为：%3。</translation>
    </message>
    <message>
        <source>The best of %1 is “%2”. In validation it has %3.</source>
        <translation>%1中最佳的是“%2”，验证集上的结果为：%3。</translation>
    </message>
    <message>
        <source>On the first fold&apos;s test rows it has %1.</source>
        <translation>第一折测试集上的结果为：%1。</translation>
    </message>
    <message>
        <source>On the test rows it has %1.</source>
        <translation>测试集上的结果为：%1。</translation>
    </message>
    <message>
        <source>The split or the rows have changed since the search, so it may have seen some of these test rows. Search again.</source>
        <translation>搜索之后划分或数据已改变，搜索时可能见过当前测试集的部分记录。请重新搜索。</translation>
    </message>
    <message>
        <source>There is too little to tell which run has the best %1: the best has only %2.</source>
        <translation>数据太少，无法判断哪个方案的%1最好：最好的也只有 %2。</translation>
    </message>
    <message>
        <source>So far, “%1” is ahead of the baseline “%3” in %2 (%4).</source>
        <translation>就目前而言，“%1”的%2领先于基线“%3”（%4）。</translation>
    </message>
    <message>
        <source>So nothing is shown to beat the baseline “%1”.</source>
        <translation>因此没有证据表明有方案胜过基线“%1”。</translation>
    </message>
    <message>
        <source>%1 tie for the best %2, ahead of the baseline “%3” (%4), but this metric is no mean over users and has no test.</source>
        <translation>%1 的%2并列最佳，领先于基线“%3”（%4），但该指标不是按用户求得的均值，因此没有显著性检验。</translation>
    </message>
    <message>
        <source>With %1, these runs tie for the best: %2 (%3).</source>
        <translation>在 %1 的约束下，以下方案并列最佳：%2（%3）。</translation>
    </message>
    <message>
        <source>With %1, the best is %2 (%3).</source>
        <translation>在 %1 的约束下，最佳方案是%2（%3）。</translation>
    </message>
    <message>
        <source>The split or the data has changed since the search tried it, so it may have seen part of this test set. Search again.</source>
        <translation>搜索尝试该方案之后，划分或数据已改变，因此它可能见过部分测试集。请重新搜索。</translation>
    </message>
</context>
<context>
    <name>PublishedViews</name>
    <message>
        <source>%1 pt of %2</source>
        <translation>%2 %1 个百分点</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>“%1” over “%2”</source>
        <translation>“%1”相对“%2”</translation>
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
        <source>%1, agrees</source>
        <translation>%1，一致</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1，不一致</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Measured and published</source>
        <translation>实测值与文献值</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Published figures that agree: %1 of %2.</source>
        <translation>%2 个文献值中有 %1 个一致。</translation>
    </message>
    <message>
        <source>Each cell has the measured figure, and under it the published one.</source>
        <translation>每格上方为实测值，下方为文献值。</translation>
    </message>
    <message>
        <source>%1 To agree is to be within %2.</source>
        <translation>%1“一致”指偏差不超过：%2。</translation>
    </message>
</context>
<context>
    <name>ReplayViews</name>
    <message>
        <source>returning users</source>
        <translation>老用户</translation>
    </message>
    <message>
        <source>all judged users</source>
        <translation>所有受评用户</translation>
    </message>
    <message>
        <source>No run has a figure in %1 for %2.</source>
        <translation>对于%2，没有方案得出%1。</translation>
    </message>
    <message>
        <source>Over time, “%1” has the best mean %2 for %3: %4, where a random split gives it %5.</source>
        <translation>按时间回放，“%1”对%3的平均%2最好，为 %4；随机划分下则为 %5。</translation>
    </message>
    <message>
        <source>Fitted only every %1 periods, it has %2.</source>
        <translation>若每 %1 个时段才拟合一次，则为 %2。</translation>
    </message>
    <message>
        <source>A random split would choose “%1”.</source>
        <translation>随机划分会选出“%1”。</translation>
    </message>
    <message>
        <source>In “%1”, new users&apos; answers are simulated from their test rows.</source>
        <translation>在“%1”中，新用户的回答根据其测试集记录模拟。</translation>
    </message>
    <message>
        <source>“%1” does not score new items in periods where they have many of the rows, since only those rows show which of them count.</source>
        <translation>在新物品占很多行的时段，“%1”不为新物品评分，因为只有这些行才能表明其中哪些计入。</translation>
    </message>
    <message>
        <source>Under %1 hits in all periods, there is too little to tell: %2.</source>
        <translation>以下方案所有时段的命中合计不足 %1 次，无法判断：%2。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 by period</source>
        <translation>各时段的%1</translation>
    </message>
    <message>
        <source>%1; dashed: fitted every %2 periods</source>
        <translation>%1；虚线：每 %2 个时段拟合一次</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1，滞后</translation>
    </message>
    <message>
        <source>No user is judged in two periods, so none has an earlier list.</source>
        <translation>没有用户在两个时段中都被评估，因此都没有之前的列表。</translation>
    </message>
    <message>
        <source>No period has this figure for %1.</source>
        <translation>对于%1，没有时段得出此指标。</translation>
    </message>
    <message>
        <source>How much is new</source>
        <translation>有多少是新的</translation>
    </message>
    <message>
        <source>The share of each period&apos;s test rows whose user or item has no earlier row.</source>
        <translation>各时段的测试集中，用户或物品此前没有记录的行所占的比例。</translation>
    </message>
    <message>
        <source>Share of the rows</source>
        <translation>行数占比</translation>
    </message>
    <message>
        <source>New users</source>
        <translation>新用户</translation>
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
        <source>The figure before it, less the replay&apos;s.</source>
        <translation>前一列的值减去回放的值。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>The plain mean over the periods, with a fit before each.</source>
        <translation>各时段的简单平均，每个时段之前都重新拟合。</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>The same, with a fit only every %1 periods.</source>
        <translation>同前，但每 %1 个时段才拟合一次。</translation>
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
        <source>As many test rows as a period has, drawn from all times.</source>
        <translation>测试集行数与一个时段相同，从全部时间中抽取。</translation>
    </message>
    <message>
        <source>Flattery</source>
        <translation>虚高</translation>
    </message>
    <message>
        <source>SSD</source>
        <translation>SSD</translation>
    </message>
    <message>
        <source>There is too little to tell which run has the best %1 over time.</source>
        <translation>数据太少，无法判断哪个方案随时间的%1最好。</translation>
    </message>
    <message>
        <source>The fallback fills %1 of the places of “%2”.</source>
        <translation>“%2”有 %1 的推荐位由兜底填充。</translation>
    </message>
    <message>
        <source>Each period after the first of %1 is judged after a fit on all earlier rows. %2 of the judged rows are from new users, and %3 on new items.</source>
        <translation>共 %1 个时段，除第一个外，每个时段都先用此前的全部行拟合再评估。受评行中 %2 来自新用户，%3 涉及新物品。</translation>
    </message>
    <message>
        <source>Over time, %1 tie in mean %2 for %3, at %4.</source>
        <translation>按时间回放，%1 在%3上的平均%2并列，均为 %4。</translation>
    </message>
    <message>
        <source>Periods left out, since the filters leave no training set before them: %1.</source>
        <translation>筛选后没有可用的训练集，因而跳过的时段数：%1。</translation>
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
    <name>SearchViews</name>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>on the test rows</source>
        <translation>基于测试集</translation>
    </message>
    <message>
        <source>on the validation rows, which are fewer than the test rows</source>
        <translation>基于验证集，其行数少于测试集</translation>
    </message>
    <message>
        <source>No run beats one on the Pareto front in both metrics. Click a run to load its settings.</source>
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
        <source>Requirements</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>met</source>
        <translation>满足</translation>
    </message>
</context>
<context>
    <name>SegmentViews</name>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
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
        <source>Click a segment to see its users in Explain.</source>
        <translation>点击分群可在“解释”页查看其用户。</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试集行数</translation>
    </message>
    <message>
        <source>Under each figure is its difference from the baseline, with * where that is clear, or the baseline&apos;s 95% interval.</source>
        <translation>每个数值下方是它与基线的差异（显著时标 *），基线下方则是其 95% 置信区间。</translation>
    </message>
    <message>
        <source>Under each figure is its 95% interval.</source>
        <translation>每个数值下方是其 95% 置信区间。</translation>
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
        <source>“%1” less “%2”</source>
        <translation>“%1”减“%2”</translation>
    </message>
    <message>
        <source>No segment has %1 judged users.</source>
        <translation>没有分群的受评用户达到 %1 个。</translation>
    </message>
    <message>
        <source>These runs cannot be compared in %1.</source>
        <translation>这些方案无法在%1上对比。</translation>
    </message>
</context>
<context>
    <name>ShowingViews</name>
    <message>
        <source>How evenly items are shown</source>
        <translation>物品曝光是否均匀</translation>
    </message>
    <message>
        <source>returning users; nearer the diagonal is more even</source>
        <translation>老用户；越接近对角线越均匀</translation>
    </message>
    <message>
        <source>nearer the diagonal is more even</source>
        <translation>越接近对角线越均匀</translation>
    </message>
    <message>
        <source>Lorenz curves. A run below the data&apos;s curve favours popular items more than people do.</source>
        <translation>洛伦兹曲线。位于数据曲线下方的方案比用户本身更偏向热门物品。</translation>
    </message>
    <message>
        <source>Share of the catalogue, least shown first</source>
        <translation>物品库占比（曝光最少的在前）</translation>
    </message>
    <message>
        <source>Share of all places or rows</source>
        <translation>占全部推荐位或行的比例</translation>
    </message>
    <message>
        <source>%1 (Gini %2)</source>
        <translation>%1（基尼 %2）</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>完全均等</translation>
    </message>
    <message>
        <source>How far lists overlap</source>
        <translation>列表的重合程度</translation>
    </message>
    <message>
        <source>the share of a user&apos;s list that both runs show</source>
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
        <source>Pin a second run to see how far lists overlap.</source>
        <translation>再固定一个方案即可查看列表的重合程度。</translation>
    </message>
</context>
<context>
    <name>StoryTables</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>A hit is among the user&apos;s test rows, which the model never saw.</source>
        <translation>命中指物品在该用户的测试集中，模型从未见过测试集。</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>How many places the re-ranker moved the item from the model&apos;s own order.</source>
        <translation>相对于模型的原始顺序，重排器把该物品移动了几位。</translation>
    </message>
    <message>
        <source>Why it moved</source>
        <translation>移动原因</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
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
        <source>The user&apos;s training rows.</source>
        <translation>该用户在训练集中的行。</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Items of their list that are among their test rows. Empty if they have none.</source>
        <translation>列表中出现在该用户测试集里的物品数。没有测试记录则留空。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表数</translation>
    </message>
    <message>
        <source>How many users are shown the item.</source>
        <translation>该物品推荐给了多少用户。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>+ %1 ★</source>
        <translation>+ %1 ★</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>History of user %1</source>
        <translation>用户 %1 的历史</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>%1, on an edited history</source>
        <translation>%1，基于编辑后的历史</translation>
    </message>
    <message>
        <source>List of user %1</source>
        <translation>用户 %1 的列表</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The model&apos;s score. Higher comes first, before any re-ranking.</source>
        <translation>模型的得分。重排之前，得分高的在前。</translation>
    </message>
    <message>
        <source>Unedited</source>
        <translation>编辑前</translation>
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
        <source>Rank there</source>
        <translation>对照排名</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未入选</translation>
    </message>
    <message>
        <source>Its rank in the list of the run beside this one.</source>
        <translation>它在并排方案的列表中的排名。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分项</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Taste against the lists</source>
        <translation>口味与列表对比</translation>
    </message>
    <message>
        <source>The largest categories&apos; shares in the history and in each list. Satisfaction is higher the more alike they are.</source>
        <translation>主要类别在历史和各列表中的占比。两者越接近，满意度越高。</translation>
    </message>
    <message>
        <source>Share of the category</source>
        <translation>类别占比</translation>
    </message>
    <message>
        <source>None of these items has a category.</source>
        <translation>这些物品都没有类别。</translation>
    </message>
    <message>
        <source>Items like %1</source>
        <translation>与 %1 相似的物品</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>How strongly having the item speaks for this one. Higher is more alike.</source>
        <translation>交互过该物品对推荐本物品的支持程度。越高越相似。</translation>
    </message>
    <message>
        <source>Users shown %1</source>
        <translation>被推荐 %1 的用户</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
</context>
<context>
    <name>StudyReporter</name>
    <message>
        <source>Recommenders on %1</source>
        <translation>%1 上的推荐算法</translation>
    </message>
    <message>
        <source>%1 · made with RecScope %2 on %3</source>
        <translation>%1 · 由 RecScope %2 于 %3 生成</translation>
    </message>
    <message>
        <source>This is not the data that the study was written for. All figures are measured on this data, but notes and published figures may speak of the other.</source>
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
        <source>By time, which is nearer to real use: %1</source>
        <translation>按时间划分（更接近实际使用）：%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>%1 users, %2 items and %3 rows, which is %4 dense</source>
        <translation>%1 个用户、%2 个物品、%3 行，密度 %4</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>from %1 to %2, with a mean of %3</source>
        <translation>从 %1 到 %2，均值 %3</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>from %1 to %2 UTC</source>
        <translation>从 %1 到 %2（UTC）</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1, from the items&apos; %2</source>
        <translation>%1 个，取自物品的 %2</translation>
    </message>
    <message>
        <source>The analyst&apos;s tags</source>
        <translation>分析者的标签</translation>
    </message>
    <message>
        <source>%1, which the study holds. Commands take them as tags.csv, as the Cold start page exports it.</source>
        <translation>%1 个，保存在研究中。命令行通过 tags.csv 读取，该文件可在“冷启动”页导出。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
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
        <source>Repeated rows merged: %1. Rows skipped: %2.</source>
        <translation>合并重复行 %1 行，跳过 %2 行</translation>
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
        <source>The top %1 items, whether the user has seen them or not.</source>
        <translation>排名前 %1 的物品，不论用户是否见过。</translation>
    </message>
    <message>
        <source>The top %1 items that the user has no training row for.</source>
        <translation>该用户在训练集中未交互过的前 %1 个物品。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>None. Every row counts as a positive, whatever its rating.</source>
        <translation>无。无论评分高低，每一行都视为正样本。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Popular items fill any places left.</source>
        <translation>剩余空位由热门物品补足。</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>置信区间</translation>
    </message>
    <message>
        <source>95%, from %1 seeded draws of the judged users. Runs are compared on the same draws. A difference is clear if its p-value, with Holm&apos;s correction, is under 0.05.</source>
        <translation>95%，由对受评用户的 %1 次重抽样（固定随机种子）得出。各方案在相同的抽样上对比。经 Holm 校正的 p 值小于 0.05 即为差异显著。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评测方法</translation>
    </message>
    <message>
        <source>How to repeat it</source>
        <translation>如何复现</translation>
    </message>
    <message>
        <source>RecScope %1 made these figures from data with the checksum %2. With the study&apos;s file, “recscope run STUDY.toml --out FOLDER” makes this whole report again. Without it, the commands below give the figures on the test rows. For a result by time, give “--split temporal”.</source>
        <translation>这些结果由 RecScope %1 根据校验和为 %2 的数据得出。有研究文件时，“recscope run STUDY.toml --out FOLDER”可重新生成整份报告。没有时，运行以下命令，可得到测试集上的指标。要得到按时间划分的结果，请加上“--split temporal”。</translation>
    </message>
    <message>
        <source>Run them in the folder that holds %1.</source>
        <translation>请在 %1 所在的文件夹中运行这些命令。</translation>
    </message>
    <message>
        <source>The filters that count rows apply to the training set alone.</source>
        <translation>按行数计数的筛选条件仅作用于训练集。</translation>
    </message>
    <message>
        <source>First copy these files into the folder where you run them: %1.</source>
        <translation>请先把以下文件复制到运行命令的文件夹：%1。</translation>
    </message>
</context>
<context>
    <name>SurveyViews</name>
    <message>
        <source>“%1” against “%2”</source>
        <translation>“%1”对“%2”</translation>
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
        <source>%1 saw reasons and %2 did not, which is too few to tell what reasons do to trust.</source>
        <translation>%1 人看到了推荐理由，%2 人没有看到，人数太少，无法判断推荐理由对信任度的影响。</translation>
    </message>
    <message>
        <source>From 1 to 5, trust is %1 among the %2 who saw reasons, and %3 among the %4 who did not</source>
        <translation>按 1 到 5 分计，看到推荐理由的 %2 人信任度为 %1，没有看到的 %4 人为 %3</translation>
    </message>
    <message>
        <source>%1, with no spread to test by.</source>
        <translation>%1，数据没有波动，无法检验。</translation>
    </message>
    <message>
        <source>%1: a clear difference, of %2 to %3.</source>
        <translation>%1：差异显著（%2 至 %3）。</translation>
    </message>
    <message>
        <source>%1: no clear difference (%2 to %3).</source>
        <translation>%1：没有显著差异（%2 至 %3）。</translation>
    </message>
    <message>
        <source>%1 to %2, with %3 undecided</source>
        <translation>%1 比 %2，另有 %3 人未表态</translation>
    </message>
    <message>
        <source>Participants clearly prefer “%1”, by %2. %3</source>
        <translation>参与者显著更喜欢“%1”，票数为 %2。%3</translation>
    </message>
    <message>
        <source>These responses are too few or too even to tell which list people prefer: “%1” has %2. %3</source>
        <translation>答卷太少或票数太接近，无法判断人们更喜欢哪个列表：“%1”的票数为 %2。%3</translation>
    </message>
    <message>
        <source>The survey&apos;s tally</source>
        <translation>问卷统计</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答数</translation>
    </message>
    <message>
        <source>Those who chose neither list are left out.</source>
        <translation>不含两个列表都未选的人。</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>An exact sign test for the choices, and a paired t-test for the shares of items.</source>
        <translation>选择题用精确符号检验，物品占比用配对 t 检验。</translation>
    </message>
    <message>
        <source>Responses on %1: %2. Novelty: the items that a person did not know. Serendipity: those they would also try.</source>
        <translation>%1 上的答卷：%2 份。新颖度：参与者原本不知道的物品。惊喜度：其中还愿意尝试的物品。</translation>
    </message>
    <message>
        <source>What participants said</source>
        <translation>参与者的评价</translation>
    </message>
    <message>
        <source>with 95% intervals</source>
        <translation>附 95% 置信区间</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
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
        <source>%1 has no value for lists like these.</source>
        <translation>这类列表无法计算%1。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>--memory cannot be &quot;%1&quot;. Allowed: a size such as 800M or 4G.</source>
        <translation>--memory 不能为“%1”。允许的值：800M、4G 这样的大小。</translation>
    </message>
    <message>
        <source>%1_knew and %1_would_try need a y or an n for each item.</source>
        <translation>%1_knew 和 %1_would_try 须为每个物品填写一个 y 或 n。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries.</source>
        <translation>%1 超过了 %2 个条目的上限。</translation>
    </message>
    <message>
        <source>it is longer than a study&apos;s limit of %1 MiB.</source>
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
        <source>the name of %1 is not UTF-8. Rename it.</source>
        <translation>%1 的名称不是 UTF-8 编码。请重命名。</translation>
    </message>
    <message>
        <source>The study was not saved, since it would not open again: %1</source>
        <translation>研究未保存，因为保存后将无法再打开：%1</translation>
    </message>
    <message>
        <source>Writing the rows</source>
        <translation>正在写入数据</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>what arrived has the wrong checksum, and was not kept.</source>
        <translation>收到的文件校验和不符，未予保留。</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>The table has %1 rows, and Excel holds at most %2. Export as CSV.</source>
        <translation>表格有 %1 行，而 Excel 最多容纳 %2 行。请导出为 CSV。</translation>
    </message>
    <message>
        <source>The table has %1 columns, and Excel holds at most %2. Export as CSV.</source>
        <translation>表格有 %1 列，而 Excel 最多容纳 %2 列。请导出为 CSV。</translation>
    </message>
    <message>
        <source>this is no RecScope study: it has no line &quot;format = %1&quot;.</source>
        <translation>这不是 RecScope 研究文件：缺少“format = %1”这一行。</translation>
    </message>
    <message>
        <source>a later RecScope wrote it, in format %1. This one reads up to format %2, so update it.</source>
        <translation>它由更新版本的 RecScope 以格式 %1 写成。当前版本最高支持格式 %2，请升级。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
</context>
<context>
    <name>recscope::Text</name>
    <message>
        <source>%1 would need %2 GB of memory, and %3 GB can be used. %4</source>
        <translation>%1 需要 %2 GB 内存，而可用的只有 %3 GB。%4</translation>
    </message>
    <message>
        <source>A result could not be written to %1: %2.</source>
        <translation>无法将结果写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 rows have a time, which is too few for %2 periods.</source>
        <translation>只有 %1 行带有时间，不足以分成 %2 个时段。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;: this data has no column of events.</source>
        <translation>没有事件“%1”：此数据没有事件列。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;. The data has %2.</source>
        <translation>没有事件“%1”。数据中有：%2。</translation>
    </message>
    <message>
        <source>The items have no attribute &quot;%1&quot;. Add an item file (--items).</source>
        <translation>物品没有属性“%1”。请添加物品文件（--items）。</translation>
    </message>
    <message>
        <source>The items have no attribute &quot;%1&quot;. They have: %2.</source>
        <translation>物品没有属性“%1”。现有属性：%2。</translation>
    </message>
    <message>
        <source>A filter by date needs times, and this data has none.</source>
        <translation>按日期筛选需要时间，而此数据没有时间。</translation>
    </message>
    <message>
        <source>This data has items and no interactions, so there is nothing to judge lists by. Similar items and lists from picks work: see the Cold start page, or recscope similar.</source>
        <translation>此数据只有物品，没有交互记录，因此无法评估推荐列表。仍可查找相似物品，或按所选物品生成列表：请见“冷启动”页，或使用 recscope similar。</translation>
    </message>
    <message>
        <source>The filters leave no rows. Loosen them.</source>
        <translation>筛选后没有剩余的行。请放宽条件。</translation>
    </message>
    <message>
        <source>The minimum rating leaves no rows. Lower it.</source>
        <translation>按最低评分筛选后没有剩余的行。请调低该值。</translation>
    </message>
    <message>
        <source>No users and items have %1 rows among themselves. Lower the core filter.</source>
        <translation>没有哪组用户和物品彼此之间都达到 %1 行。请调低 k-core 筛选。</translation>
    </message>
    <message>
        <source>The split &quot;%1&quot; needs times, and this data has none. Choose another split.</source>
        <translation>“%1”划分需要时间，而此数据没有时间。请改用其他划分。</translation>
    </message>
    <message>
        <source>A lowest relevant rating needs ratings, and this data has none.</source>
        <translation>设置最低相关评分需要评分，而此数据没有评分。</translation>
    </message>
    <message>
        <source>The test file has no column of events, so it cannot have a target.</source>
        <translation>测试文件没有事件列，因此不能指定目标事件。</translation>
    </message>
    <message>
        <source>Splitting the rows</source>
        <translation>正在划分数据</translation>
    </message>
    <message>
        <source>This split leaves no rows to learn from. Choose another split, or hold out less.</source>
        <translation>此划分没有留下可供学习的行。请改用其他划分，或减少留出量。</translation>
    </message>
    <message>
        <source>No item that could be recommended has %1 training rows. Lower the minimum support.</source>
        <translation>可推荐的物品中，没有一个在训练集中达到 %1 行。请调低最小支持度。</translation>
    </message>
    <message>
        <source>This split leaves no item to recommend. Choose another split.</source>
        <translation>此划分没有留下可推荐的物品。请改用其他划分。</translation>
    </message>
    <message>
        <source>Preparing the rows</source>
        <translation>正在准备数据</translation>
    </message>
    <message>
        <source>A minimum rating needs ratings, and this data has none.</source>
        <translation>设置最低评分需要评分，而此数据没有评分。</translation>
    </message>
    <message>
        <source>Describing the data</source>
        <translation>正在统计数据概况</translation>
    </message>
    <message>
        <source>This data is synthetic: its readers, books and ratings are generated.</source>
        <translation>这是合成数据：其中的读者、图书和评分均由程序生成。</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>The share of rows kept from the model to judge it. More gives steadier figures, and leaves less to learn from.</source>
        <translation>不给模型学习、留作评估的行所占的比例。越大结果越稳定，但可供学习的数据越少。</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>The share whose rows are all kept from the model. More gives steadier figures.</source>
        <translation>所有行都不给模型学习的那一部分所占的比例。越大结果越稳定。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>How many parts take their turn as the test set. More take longer.</source>
        <translation>分成几份轮流作为测试集。越多耗时越长。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How often the test rows are drawn anew. More gives a steadier mean.</source>
        <translation>重新抽取测试集的次数。越多均值越稳定。</translation>
    </message>
    <message>
        <source>Rows per user</source>
        <translation>每用户行数</translation>
    </message>
    <message>
        <source>How many of each user&apos;s latest rows are held out. More are easier to hit.</source>
        <translation>每个用户留出最近的多少行。越多越容易命中。</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>留出法</translation>
    </message>
    <message>
        <source>A random share of all rows is the test set.</source>
        <translation>从所有行中随机抽取一定比例作为测试集。</translation>
    </message>
    <message>
        <source>K-fold</source>
        <translation>K 折</translation>
    </message>
    <message>
        <source>The rows fall into folds, and each in turn is the test set.</source>
        <translation>将所有行分成若干折，各折轮流作为测试集。</translation>
    </message>
    <message>
        <source>User folds</source>
        <translation>用户分折</translation>
    </message>
    <message>
        <source>The users fall into folds. In turn, a share of one fold&apos;s rows is the test set.</source>
        <translation>将用户分成若干折，轮流取其中一折的部分行作为测试集。</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>The latest share of all rows is the test set, as in real use.</source>
        <translation>取所有行中最新的一部分作为测试集，与实际使用一致。</translation>
    </message>
    <message>
        <source>Leave last</source>
        <translation>留出最近</translation>
    </message>
    <message>
        <source>Each user&apos;s latest rows are the test set.</source>
        <translation>以每个用户最近的几行作为测试集。</translation>
    </message>
    <message>
        <source>Cold users</source>
        <translation>冷启动用户</translation>
    </message>
    <message>
        <source>All rows of a random share of users are the test set.</source>
        <translation>随机抽取一定比例的用户，以其所有行作为测试集。</translation>
    </message>
    <message>
        <source>Cold items</source>
        <translation>冷启动物品</translation>
    </message>
    <message>
        <source>All rows of a random share of items are the test set, and only those items can be recommended.</source>
        <translation>随机抽取一定比例的物品，以其所有行作为测试集，且只能推荐这些物品。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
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
        <source>The rows of the test file are the test set.</source>
        <translation>以测试文件中的行作为测试集。</translation>
    </message>
    <message>
        <source>A tag has from 1 to %1 bytes, and one of item %2 has %3.</source>
        <translation>标签长度须为 1 到 %1 字节，而物品 %2 的一个标签有 %3 字节。</translation>
    </message>
    <message>
        <source>A study holds up to %1 MiB of tags. So many belong in a column of the item file.</source>
        <translation>一项研究最多保存 %1 MiB 的标签。这么多标签应作为一列放在物品文件中。</translation>
    </message>
    <message>
        <source>the outcomes are in several currencies: %1. Convert them to one.</source>
        <translation>结果中含有多种货币：%1。请换算成同一种。</translation>
    </message>
    <message>
        <source>the outcome &quot;%1&quot; could have decimals or thousands, and no other cell tells which. Save the column without thousands marks, or with two decimals.</source>
        <translation>结果“%1”中的分隔符可能是小数点，也可能是千位分隔符，从其他单元格也无法判断。请去掉千位分隔符或保留两位小数，再保存该列。</translation>
    </message>
    <message>
        <source>no header names the id column.</source>
        <translation>表头中没有指明 ID 列。</translation>
    </message>
    <message>
        <source>Call it id, or for items name it as in --item-columns id=1,title=2.</source>
        <translation>请将其命名为 id；物品文件也可以这样指定：--item-columns id=1,title=2。</translation>
    </message>
    <message>
        <source>%1 Bad rows skipped: %2.</source>
        <translation>%1已跳过的错误行：%2。</translation>
    </message>
    <message>
        <source>Correct it, or drop such rows with --skip-bad-rows.</source>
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
        <source>%1 describes %2 of the %3 items. None of its columns is named like categories or genres.</source>
        <translation>%1 描述了 %3 个物品中的 %2 个。其中没有名称类似 categories 或 genres 的列。</translation>
    </message>
    <message>
        <source>%1 describes %2 of the %3 users.</source>
        <translation>%1 描述了 %3 个用户中的 %2 个。</translation>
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
        <source>both &quot;%1&quot; and &quot;%2&quot; could be the %3.</source>
        <translation>“%1”和“%2”都可能是 %3 列。</translation>
    </message>
    <message>
        <source>Choose one with %1 %2=NAME.</source>
        <translation>请用 %1 %2=NAME 选定一列。</translation>
    </message>
    <message>
        <source>Took the count &quot;%1&quot; as %2, and others of its form alike.</source>
        <translation>已将次数“%1”读作 %2，同样格式的值也照此处理。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>A delimiter cannot hold a quote or a line break.</source>
        <translation>分隔符不能包含引号或换行符。</translation>
    </message>
    <message>
        <source>a quote opens here and never closes. Is the file cut short?</source>
        <translation>此处的引号始终没有闭合。文件是否被截断了？</translation>
    </message>
    <message>
        <source>%1 Does a quote open here and not close?</source>
        <translation>%1此处是否有未闭合的引号？</translation>
    </message>
    <message>
        <source>a quote opens here, and takes in %1 lines that look like rows. Remove it, or double it.</source>
        <translation>此处开始的引号包住了 %1 行看似数据的内容。请删除该引号，或连写两个。</translation>
    </message>
    <message>
        <source>this row has %1 of the %2 columns.</source>
        <translation>此行只有 %1 列，应有 %2 列。</translation>
    </message>
    <message>
        <source>the file ends after %1 of this row&apos;s %2 columns, so it looks cut short.</source>
        <translation>此行应有 %2 列，文件却在第 %1 列后结束，似乎被截断了。</translation>
    </message>
    <message>
        <source>this row has %1 columns, and the table has %2.</source>
        <translation>此行有 %1 列，而表格有 %2 列。</translation>
    </message>
    <message>
        <source>Rows without a time: %1. A split by time uses them for training.</source>
        <translation>没有时间的行：%1。按时间划分时，它们会归入训练集。</translation>
    </message>
    <message>
        <source>Of %1 files, only %2 was read. If another describes the items or the users, add it as an item file (--items) or a user file (--users).</source>
        <translation>在 %1 个文件中只读取了 %2。如果其他文件描述物品或用户，请将其添加为物品文件（--items）或用户文件（--users）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; were kept as two ids. If they are one, export that column as text.</source>
        <translation>“%1”和“%2”已保留为两个 ID。如果它们是同一个，请将该列导出为文本。</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; looks rounded by a spreadsheet, which makes one id of several. Export that column as text.</source>
        <translation>ID“%1”似乎被电子表格舍入过，这会把多个 ID 变成一个。请将该列导出为文本。</translation>
    </message>
    <message>
        <source>No user has a second row, so there is nothing to learn. Is the right column the user?</source>
        <translation>每个用户都只有一行，因此无从学习。用户列是否选对了？</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the file has no rows.</source>
        <translation>文件中没有数据行。</translation>
    </message>
    <message>
        <source>The sample takes no item, user or test file.</source>
        <translation>示例数据不能搭配物品文件、用户文件或测试文件。</translation>
    </message>
    <message>
        <source>Generating the sample</source>
        <translation>正在生成示例数据</translation>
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
        <source>the array never closes. Is the file cut short?</source>
        <translation>数组始终没有闭合。文件是否被截断了？</translation>
    </message>
    <message>
        <source>each row must be a JSON object, and this is none.</source>
        <translation>每行都必须是 JSON 对象，而此行不是。</translation>
    </message>
    <message>
        <source>%1 JSON needs an object for each row.</source>
        <translation>%1JSON 中每行须对应一个对象。</translation>
    </message>
    <message>
        <source>this line is no JSON object.</source>
        <translation>此行不是 JSON 对象。</translation>
    </message>
    <message>
        <source>it has an object for each column, and needs one for each row. In pandas, save it with orient=&quot;records&quot;.</source>
        <translation>文件中是每列一个对象，而需要的是每行一个。在 pandas 中请用 orient=&quot;records&quot; 保存。</translation>
    </message>
    <message>
        <source>this file of its data set holds no ratings. Open its folder instead.</source>
        <translation>数据集中的这个文件不含评分。请改为打开它所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 could be a rank or a score. Call it one of the two in a header.</source>
        <translation>%1 可能是排名，也可能是得分。请在表头中将其命名为 rank 或 score。</translation>
    </message>
    <message>
        <source>%1 A file of lists has the columns user and item, and rank or score.</source>
        <translation>%1列表文件应包含 user 列、item 列，以及 rank 或 score 列。</translation>
    </message>
    <message>
        <source>%1 or %2 could order the lists. Call one of them rank or score.</source>
        <translation>%1 和 %2 都可能是列表的排序依据。请将其中一列命名为 rank 或 score。</translation>
    </message>
    <message>
        <source>the score in %1</source>
        <translation>%1 中的得分</translation>
    </message>
    <message>
        <source>their lines</source>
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
        <source>%1 holds a whole list. Write a row for each of its items.</source>
        <translation>%1 中存放了整个列表。请将每个物品各写一行。</translation>
    </message>
    <message>
        <source>none of its users is in the data. It has ids such as &quot;%1&quot;, and the data &quot;%2&quot;.</source>
        <translation>其中的用户均不在数据中。它的 ID 形如“%1”，而数据中的形如“%2”。</translation>
    </message>
    <message>
        <source>none of its items is in the data. It has ids such as &quot;%1&quot;, and the data &quot;%2&quot;.</source>
        <translation>其中的物品均不在数据中。它的 ID 形如“%1”，而数据中的形如“%2”。</translation>
    </message>
    <message>
        <source>this row has %1 of the %2 columns. Is the file cut short?</source>
        <translation>此行只有 %1 列，应有 %2 列。文件是否被截断了？</translation>
    </message>
    <message>
        <source>Bad rows skipped in %1: %2.</source>
        <translation>%1 中已跳过的错误行：%2。</translation>
    </message>
    <message>
        <source>this is a log of events, and nothing tells which one is the outcome.</source>
        <translation>这是事件日志，但无法判断哪个事件是结果。</translation>
    </message>
    <message>
        <source>Name it with --target. To take a column from every row, give --columns outcome=NAME.</source>
        <translation>请用 --target 指定。若要从每一行取某列的值，请用 --columns outcome=NAME。</translation>
    </message>
    <message>
        <source>the file has no header, so nothing tells which column is the %1.</source>
        <translation>文件没有表头，无法判断哪一列是 %1。</translation>
    </message>
    <message>
        <source>no column is the %1. The columns are %2.</source>
        <translation>找不到 %1 列。现有的列：%2。</translation>
    </message>
    <message>
        <source>Name them as in --columns group=A,user=B,outcome=C, or count an event with --target.</source>
        <translation>请按 --columns group=A,user=B,outcome=C 的形式指定，或用 --target 统计某个事件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is neither a number nor a yes or no.</source>
        <translation>%2 中的“%1”既不是数字，也不是“是/否”值。</translation>
    </message>
    <message>
        <source>every row is of the group &quot;%1&quot;, and a test needs a second group to compare it with.</source>
        <translation>所有行都属于“%1”组，而测试还需要另一组来对比。</translation>
    </message>
    <message>
        <source>%1 has %2 values, and a test has at most %3 groups.</source>
        <translation>%1 有 %2 个取值，而一次测试最多只能有 %3 组。</translation>
    </message>
    <message>
        <source>Name the group&apos;s column with --columns group=NAME.</source>
        <translation>请用 --columns group=NAME 指定分组列。</translation>
    </message>
    <message>
        <source>%1 users are in two groups: %2%3. Each must be in one, or the groups are not apart.</source>
        <translation>有 %1 个用户同时属于两组：%2%3。每个用户只能属于一组，否则各组并不独立。</translation>
    </message>
    <message>
        <source>there is no event &quot;%1&quot;. The log has %2.</source>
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
        <source>Took %1 as the group, %2 as the user, and %3 as the outcome.</source>
        <translation>已将 %1 作为分组，%2 作为用户，%3 作为结果。</translation>
    </message>
    <message>
        <source>Rows without an outcome, taken as 0: %1.</source>
        <translation>没有结果、按 0 计的行：%1。</translation>
    </message>
    <message>
        <source>Rows without a user or a group, skipped: %1.</source>
        <translation>因缺少用户或分组而跳过的行：%1。</translation>
    </message>
    <message>
        <source>Bad rows skipped: %1.</source>
        <translation>已跳过的错误行：%1。</translation>
    </message>
    <message>
        <source>--unrated cannot be &quot;%1&quot;. Allowed: a number, or none.</source>
        <translation>--unrated 不能为“%1”。允许的值：数字或 none。</translation>
    </message>
    <message>
        <source>Took %1 as yes or no. Rows dropped for not saying yes: %2.</source>
        <translation>已将 %1 视为“是/否”值。因不为“是”而丢弃的行：%2。</translation>
    </message>
    <message>
        <source>Took the rating %1 to mean &quot;not rated&quot; (rows: %2). --unrated none keeps it.</source>
        <translation>已将评分 %1 视为“未评分”（共 %2 行）。用 --unrated none 可保留该评分。</translation>
    </message>
    <message>
        <source>%1 changes from row to row of one item, so it gives no titles after all.</source>
        <translation>同一物品的 %1 在各行中不一致，因此不再用作标题。</translation>
    </message>
    <message>
        <source>Skipped %1 row that is a total or a rule.</source>
        <translation>已跳过 %1 行合计或分隔线。</translation>
    </message>
    <message>
        <source>Skipped %1 rows that are totals or rules.</source>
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
        <source>Skipped %1 row with a count of 0 or less, as a return has.</source>
        <translation>已跳过次数小于等于 0 的 %1 行（如退货）。</translation>
    </message>
    <message>
        <source>Skipped %1 rows with a count of 0 or less, as returns have.</source>
        <translation>已跳过次数小于等于 0 的 %1 行（如退货）。</translation>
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
        <source>a quote opens an id here, and closes on a later line. Remove it, or double it.</source>
        <translation>此处的 ID 以引号开头，到后面的行才闭合。请删除该引号，或连写两个。</translation>
    </message>
    <message>
        <source>a second header has the columns in another order. Give both parts the same.</source>
        <translation>第二个表头的列顺序不同。请让两部分保持一致。</translation>
    </message>
    <message>
        <source>the file ends in the middle of the time &quot;%1&quot;, so it looks cut short.</source>
        <translation>文件在时间“%1”的中途结束，似乎被截断了。</translation>
    </message>
    <message>
        <source>%1 holds several ids, and a row has one user and one item.</source>
        <translation>%1 中含有多个 ID，而每行只能有一个用户和一个物品。</translation>
    </message>
    <message>
        <source>this looks like markup or Python&apos;s own notation, and not like a table. Save it as CSV or JSON.</source>
        <translation>这看起来是标记语言或 Python 的数据写法，而不是表格。请另存为 CSV 或 JSON。</translation>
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
        <source>a row needs a user and an item, and this file has only one column.</source>
        <translation>每行都需要用户和物品，而此文件只有一列。</translation>
    </message>
    <message>
        <source>If something other than a comma, a semicolon, a tab or spaces separates them, give it with --delimiter.</source>
        <translation>如果分隔符不是逗号、分号、制表符或空格，请用 --delimiter 指定。</translation>
    </message>
    <message>
        <source>this is JSON, but the lines above it are not. Remove them.</source>
        <translation>这是 JSON，但它上方的几行不是。请删除那几行。</translation>
    </message>
    <message>
        <source>Read the sheet &quot;%1&quot;, of %2.</source>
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
        <source>Line %1 (%2) was taken as a row, and not as a header.</source>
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
        <source>a user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>a row needs %1, and no column has that role.</source>
        <translation>每行都需要%1，但没有哪一列是这个角色。</translation>
    </message>
    <message>
        <source>no column is named like %1. The columns are %2.</source>
        <translation>没有名称像%1的列。现有的列：%2。</translation>
    </message>
    <message>
        <source>Call two of them user and item, or name them as in --columns user=A,item=B.</source>
        <translation>请将其中两列命名为 user 和 item，或按 --columns user=A,item=B 的形式指定。</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 rows.</source>
        <translation>文件超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>it does not fit in the memory limit of %1 MB, which was reached after %2 rows. Open a part of it, or allow more with --memory.</source>
        <translation>读取 %2 行后已达到 %1 MB 的内存上限，无法全部载入。请只打开一部分，或用 --memory 提高上限。</translation>
    </message>
    <message>
        <source>there is no header, and columns %1 and %2 could both be the %3.</source>
        <translation>没有表头，第 %1 列和第 %2 列都可能是 %3 列。</translation>
    </message>
    <message>
        <source>there is no header, and the numbers of column %1 are too large for ratings.</source>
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
        <source>%1 as the time</source>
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
        <source>%1 as the count</source>
        <translation>%1 作为次数</translation>
    </message>
    <message>
        <source>%1 as the item&apos;s title</source>
        <translation>%1 作为物品标题</translation>
    </message>
    <message>
        <source>%1 as the item&apos;s labels</source>
        <translation>%1 作为物品类别</translation>
    </message>
    <message>
        <source>%1 as the rating</source>
        <translation>%1 作为评分</translation>
    </message>
    <message>
        <source>Took %1.</source>
        <translation>已将 %1。</translation>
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
        <source>the archive is cut short or damaged (%1).</source>
        <translation>压缩包不完整或已损坏（%1）。</translation>
    </message>
    <message>
        <source>this is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>there is no permission to read it.</source>
        <translation>没有读取权限。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>the workbook is damaged: it lacks %1.</source>
        <translation>工作簿已损坏：缺少 %1。</translation>
    </message>
    <message>
        <source>the archive does not hold this file.</source>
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
        <source>it holds no files.</source>
        <translation>其中没有文件。</translation>
    </message>
    <message>
        <source>it holds %1 files (such as %2), and it is not clear which to read. Open one of them.</source>
        <translation>其中有 %1 个文件（如 %2），无法确定该读哪个。请打开其中一个。</translation>
    </message>
    <message>
        <source>this is no file of survey responses: its header lacks some of %1.</source>
        <translation>这不是问卷答卷文件：表头缺少 %1 中的某些列。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. Allowed: %3.</source>
        <translation>%1 为“%2”。允许的值：%3。</translation>
    </message>
    <message>
        <source>the response has no id.</source>
        <translation>答卷没有 ID。</translation>
    </message>
    <message>
        <source>the response %1 was read before, with other answers. Keep one of the two.</source>
        <translation>答卷 %1 之前已读取过，但答案不同。请只保留一份。</translation>
    </message>
    <message>
        <source>this row is longer than the limit of 4 MiB.</source>
        <translation>此行超过了 4 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>this row has more than the limit of %1 columns.</source>
        <translation>此行超过了 %1 列的上限。</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheet &quot;%1&quot;.</source>
        <translation>这不是工作簿，因此没有工作表“%1”。</translation>
    </message>
    <message>
        <source>Leave out --sheet.</source>
        <translation>请去掉 --sheet。</translation>
    </message>
    <message>
        <source>a file of tags needs a header that names the columns item and tag.</source>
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
        <source>%1 has tags for %2. Those of %3 not in this data are kept too.</source>
        <translation>%1 含有 %2的标签。另有 %3 个物品不在此数据中，其标签也已保留。</translation>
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
        <source>the status &quot;%1&quot; is neither given nor rejected.</source>
        <translation>状态“%1”既不是 given，也不是 rejected。</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; has no item.</source>
        <translation>标签“%1”没有对应的物品。</translation>
    </message>
    <message>
        <source>these are far more than the %1 MiB of tags that a study holds.</source>
        <translation>这些标签远超一项研究所能保存的 %1 MiB。</translation>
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
        <source>these bytes are not %1 text. If this is a text file, it has another encoding.</source>
        <translation>这些字节不是 %1 文本。如果这是文本文件，它用的是其他编码。</translation>
    </message>
    <message>
        <source>Name that with --encoding (such as windows-1252 or gbk).</source>
        <translation>请用 --encoding 指定编码（如 windows-1252 或 gbk）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a time.</source>
        <translation>%2 中的“%1”不是时间。</translation>
    </message>
    <message>
        <source>of &quot;%1&quot; in %2 and &quot;%3&quot; on line %4, one is a date and the other is not.</source>
        <translation>%2 中的“%1”与第 %4 行的“%3”，一个是日期，另一个不是。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have the day first, and &quot;%2&quot; on line %3 does not have the month first.</source>
        <translation>“%1”不是日在前，而第 %3 行的“%2”又不是月在前。</translation>
    </message>
    <message>
        <source>the order of day, month and year in &quot;%1&quot; is not clear.</source>
        <translation>无法确定“%1”中年、月、日的顺序。</translation>
    </message>
    <message>
        <source>Took the dates in the order %1.</source>
        <translation>已按 %1 的顺序读取日期。</translation>
    </message>
    <message>
        <source>Took the times as a spreadsheet&apos;s day numbers.</source>
        <translation>已将时间视为电子表格的日期序列号。</translation>
    </message>
    <message>
        <source>Took the times as years.</source>
        <translation>已将时间视为年份。</translation>
    </message>
    <message>
        <source>The times are small numbers, and were taken as seconds. Only their order means anything.</source>
        <translation>时间的数值很小，已按秒处理，只有先后顺序有意义。</translation>
    </message>
    <message>
        <source>a cell is longer than the limit of 4 MiB.</source>
        <translation>有单元格超过了 4 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>a formula was saved without its value. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>有公式保存时未带计算结果。请用电子表格软件打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell&apos;s text is not in it.</source>
        <translation>工作簿已损坏：缺少某个单元格的文本。</translation>
    </message>
    <message>
        <source>the file has no rows: no sheet holds a table.</source>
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
        <source>Accuracy: precision at %1</source>
        <translation>准确性：准确率@%1</translation>
    </message>
    <message>
        <source>The share of recommended items that are among the user&apos;s test rows.</source>
        <translation>推荐的物品中，出现在该用户测试集里的比例。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Accuracy: recall at %1</source>
        <translation>准确性：召回率@%1</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Accuracy: hit rate at %1</source>
        <translation>准确性：命中率@%1</translation>
    </message>
    <message>
        <source>The share of users whose list holds at least one of their test items.</source>
        <translation>推荐列表中至少含有一个本人测试物品的用户所占的比例。</translation>
    </message>
    <message>
        <source>NDCG</source>
        <translation>NDCG</translation>
    </message>
    <message>
        <source>Accuracy: NDCG at %1</source>
        <translation>准确性：NDCG@%1</translation>
    </message>
    <message>
        <source>Hits, counted more the higher they stand, as a share of the best possible list&apos;s.</source>
        <translation>命中越靠前计分越高，再除以理想列表的得分。</translation>
    </message>
    <message>
        <source>Graded NDCG</source>
        <translation>分级 NDCG</translation>
    </message>
    <message>
        <source>Accuracy: graded NDCG at %1</source>
        <translation>准确性：分级 NDCG@%1</translation>
    </message>
    <message>
        <source>NDCG in which a hit counts as much as its test rating.</source>
        <translation>以测试集评分作为每次命中权重的 NDCG。</translation>
    </message>
    <message>
        <source>MAP</source>
        <translation>MAP</translation>
    </message>
    <message>
        <source>Accuracy: MAP at %1</source>
        <translation>准确性：MAP@%1</translation>
    </message>
    <message>
        <source>The precision down to each hit, averaged over the hits that a list could have had.</source>
        <translation>截至每个命中位置的准确率，按列表可能达到的命中数取平均。</translation>
    </message>
    <message>
        <source>MRR</source>
        <translation>MRR</translation>
    </message>
    <message>
        <source>Accuracy: MRR at %1</source>
        <translation>准确性：MRR@%1</translation>
    </message>
    <message>
        <source>One over the rank of a user&apos;s first hit, averaged over users.</source>
        <translation>用户首个命中排名的倒数，对所有用户取平均。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Coverage of the catalogue</source>
        <translation>物品库覆盖率</translation>
    </message>
    <message>
        <source>higher reaches more items</source>
        <translation>越高覆盖的物品越多</translation>
    </message>
    <message>
        <source>The share of the catalogue that is on at least one list.</source>
        <translation>物品库中至少进入一个推荐列表的物品所占的比例。</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Entropy of what is shown</source>
        <translation>曝光的信息熵</translation>
    </message>
    <message>
        <source>higher is more even</source>
        <translation>越高越均匀</translation>
    </message>
    <message>
        <source>How evenly the places on all lists are spread over items.</source>
        <translation>所有列表的推荐位在各物品间分布的均匀程度。</translation>
    </message>
    <message>
        <source>Gini</source>
        <translation>基尼</translation>
    </message>
    <message>
        <source>Gini index of what is shown</source>
        <translation>曝光的基尼系数</translation>
    </message>
    <message>
        <source>lower is more even</source>
        <translation>越低越均匀</translation>
    </message>
    <message>
        <source>0 if every item is shown equally often, and 1 if one item takes every place.</source>
        <translation>所有物品曝光次数相同时为 0，一个物品占据全部推荐位时为 1。</translation>
    </message>
    <message>
        <source>Popularity</source>
        <translation>流行度</translation>
    </message>
    <message>
        <source>Popularity of what is shown</source>
        <translation>曝光物品的流行度</translation>
    </message>
    <message>
        <source>lower is more novel</source>
        <translation>越低越新颖</translation>
    </message>
    <message>
        <source>The mean of ln(1 + training rows) over the recommended items.</source>
        <translation>推荐物品的 ln(1 + 训练集行数) 的均值。</translation>
    </message>
    <message>
        <source>Long tail</source>
        <translation>长尾</translation>
    </message>
    <message>
        <source>Share from the long tail</source>
        <translation>长尾物品占比</translation>
    </message>
    <message>
        <source>higher is more novel</source>
        <translation>越高越新颖</translation>
    </message>
    <message>
        <source>The share of list places that go to items outside the most popular fifth.</source>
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
        <source>higher is more personal</source>
        <translation>越高越个性化</translation>
    </message>
    <message>
        <source>The share of places in which two users&apos; lists hold different items, on average.</source>
        <translation>两个用户的列表中，物品不同的推荐位平均所占的比例。</translation>
    </message>
    <message>
        <source>Fallback rate</source>
        <translation>兜底率</translation>
    </message>
    <message>
        <source>Places filled by popularity</source>
        <translation>热门物品兜底的推荐位</translation>
    </message>
    <message>
        <source>lower is more personal</source>
        <translation>越低越个性化</translation>
    </message>
    <message>
        <source>The share of list places filled with popular items because the model scored too few.</source>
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
        <source>The root of the mean squared difference between predicted and real test ratings.</source>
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
        <source>The mean distance between predicted and real test ratings.</source>
        <translation>测试集上预测评分与真实评分之差的绝对值的均值。</translation>
    </message>
    <message>
        <source>Resampling the users</source>
        <translation>正在对用户重抽样</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>Diversity within a list</source>
        <translation>列表内多样性</translation>
    </message>
    <message>
        <source>higher is more varied</source>
        <translation>越高越多样</translation>
    </message>
    <message>
        <source>How little the audiences of the items on one list overlap.</source>
        <translation>同一列表中各物品的受众互不重叠的程度。</translation>
    </message>
    <message>
        <source>Category diversity</source>
        <translation>类别多样性</translation>
    </message>
    <message>
        <source>Category diversity within a list</source>
        <translation>列表内类别多样性</translation>
    </message>
    <message>
        <source>How little the categories of the items on one list overlap.</source>
        <translation>同一列表中各物品的类别互不重叠的程度。</translation>
    </message>
    <message>
        <source>Serendipity</source>
        <translation>惊喜度</translation>
    </message>
    <message>
        <source>higher has more surprising hits</source>
        <translation>越高，意外的命中越多</translation>
    </message>
    <message>
        <source>Precision in which a hit counts more, the less it is like anything in the user&apos;s history.</source>
        <translation>一种加权的准确率：命中的物品与用户历史越不相似，计分越高。</translation>
    </message>
    <message>
        <source>Satisfaction</source>
        <translation>满意度</translation>
    </message>
    <message>
        <source>higher is nearer each user&apos;s taste</source>
        <translation>越高越贴近各用户的口味</translation>
    </message>
    <message>
        <source>How closely a list&apos;s mix of categories matches the user&apos;s past. It is not a measured opinion.</source>
        <translation>列表的类别构成与用户历史的吻合程度，并非实测的用户评价。</translation>
    </message>
    <message>
        <source>Number %1 for this user in %2</source>
        <translation>在 %2 中位列该用户的第 %1 名</translation>
    </message>
    <message>
        <source>Unless their maker allows repeats, they were made for another split, and the figures mean little.</source>
        <translation>除非生成方允许重复推荐，否则这些列表是按另一种划分生成的，结果意义不大。</translation>
    </message>
    <message>
        <source>The figures are fair only if their maker never saw the test rows.</source>
        <translation>只有生成方从未见过测试集，结果才公平。</translation>
    </message>
    <message>
        <source>%1 of %2 users and %3 of %4 items in %5 are in the data, before its filters. %6 of the %7 listed items are in their user&apos;s training rows already. The lists go by %8. %9</source>
        <translation>%5 的 %2 个用户中有 %1 个、%4 个物品中有 %3 个出现在筛选前的数据中。列出的 %7 个物品中，有 %6 个已在对应用户的训练集里。列表排序依据：%8。%9</translation>
    </message>
    <message>
        <source>Lists from a file</source>
        <translation>来自文件的列表</translation>
    </message>
    <message>
        <source>What another system made: a file of user, item, and a rank or a score.</source>
        <translation>其他系统生成的结果：包含用户、物品以及排名或得分的文件。</translation>
    </message>
    <message>
        <source>The file does not list it for this user.</source>
        <translation>文件中没有为该用户列出它。</translation>
    </message>
    <message>
        <source>%1 user has it</source>
        <translation>%1 个用户交互过</translation>
    </message>
    <message>
        <source>%1 users have it</source>
        <translation>%1 个用户交互过</translation>
    </message>
    <message>
        <source>%1 user took it in the last %2</source>
        <translation>最近 %2内有 %1 个用户交互过</translation>
    </message>
    <message>
        <source>%1 users took it in the last %2</source>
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
        <source>Popular</source>
        <translation>热门</translation>
    </message>
    <message>
        <source>The items that most users have.</source>
        <translation>交互用户最多的物品。</translation>
    </message>
    <message>
        <source>Recent days</source>
        <translation>最近天数</translation>
    </message>
    <message>
        <source>Counts only the last so many days of training; 0 counts all. Fewer days follow trends more closely.</source>
        <translation>只统计训练集的最后若干天；0 表示全部统计。天数越少越紧跟趋势。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No training row of the days counted has it.</source>
        <translation>在所统计的日期内，训练集中没有它的记录。</translation>
    </message>
    <message>
        <source>Drawn at random</source>
        <translation>随机抽取</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Any unseen item: the floor for accuracy.</source>
        <translation>任意未见过的物品：准确性的下限。</translation>
    </message>
    <message>
        <source>In their history already</source>
        <translation>已在该用户的历史中</translation>
    </message>
    <message>
        <source>In their history already, from %1</source>
        <translation>已在该用户的历史中，时间为 %1</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>曾经见过</translation>
    </message>
    <message>
        <source>The user&apos;s own items, the latest first: the one to beat where repeats count.</source>
        <translation>用户自己的历史物品，最近的在前：允许重复时须超越的基线。</translation>
    </message>
    <message>
        <source>It is not in the user&apos;s history.</source>
        <translation>它不在该用户的历史中。</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Items with the words of those a user has.</source>
        <translation>与用户历史物品用词相近的物品。</translation>
    </message>
    <message>
        <source>How many items with like words count for each item. More reaches more users, and less aptly.</source>
        <translation>每个物品取多少个用词相近的物品。越多能触达的用户越多，但越不贴切。</translation>
    </message>
    <message>
        <source>No item of the history speaks for it: with this k, none has words that are near enough.</source>
        <translation>历史中没有物品支持它：在当前 k 值下，没有用词足够相近的物品。</translation>
    </message>
    <message>
        <source>Finding each item&apos;s nearest</source>
        <translation>正在查找各物品的近邻</translation>
    </message>
    <message>
        <source>no item of the history has a word that tells anything</source>
        <translation>历史物品都没有具备区分度的词</translation>
    </message>
    <message>
        <source>shared words: %1</source>
        <translation>共有词：%1</translation>
    </message>
    <message>
        <source>%1 of the %2 items have no words that tell anything, so their content places them nowhere. Add descriptions or tags.</source>
        <translation>%2 个物品中有 %1 个没有具备区分度的词，无法按内容定位。请添加描述或标签。</translation>
    </message>
    <message>
        <source>Linking words to factors</source>
        <translation>正在关联词与因子</translation>
    </message>
    <message>
        <source>So many factors</source>
        <translation>这么多因子</translation>
    </message>
    <message>
        <source>Lower factors.</source>
        <translation>请调低 factors。</translation>
    </message>
    <message>
        <source>A new item, placed by its word “%1”</source>
        <translation>新物品，依据其中的词“%1”定位</translation>
    </message>
    <message>
        <source>What an average item scores for this user</source>
        <translation>一般物品对该用户的得分</translation>
    </message>
    <message>
        <source>Ridge penalty</source>
        <translation>岭惩罚</translation>
    </message>
    <message>
        <source>How far the words&apos; weights are held back. More places new items nearer the average one.</source>
        <translation>对词权重的约束强度。越大，新物品的位置越接近平均水平。</translation>
    </message>
    <message>
        <source>Content LFM</source>
        <translation>内容 LFM</translation>
    </message>
    <message>
        <source>LFM, with new items placed by their words.</source>
        <translation>按用词为新物品定位的 LFM。</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>It has neither a training row nor a telling word, or the history has no item with a row.</source>
        <translation>它既没有训练记录，也没有具备区分度的词；或者历史物品都没有训练记录。</translation>
    </message>
    <message>
        <source>Reading the items&apos; words</source>
        <translation>正在读取物品的文本</translation>
    </message>
    <message>
        <source>Commonest word kept</source>
        <translation>常见词保留上限</translation>
    </message>
    <message>
        <source>Words in a larger share of the items, and in over 20, are dropped, except in labels. Lower leaves only the rarer words.</source>
        <translation>出现在超过此比例且多于 20 个物品中的词会被丢弃，类别和标签中的除外。越低，留下的词越少见。</translation>
    </message>
    <message>
        <source>So many topics</source>
        <translation>这么多主题</translation>
    </message>
    <message>
        <source>Lower topics.</source>
        <translation>请调低 topics。</translation>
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
        <source>shared %1</source>
        <translation>共有%1</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题数</translation>
    </message>
    <message>
        <source>How many topics the words fall into. More tell finer subjects apart, and need longer texts.</source>
        <translation>将词归入多少个主题。越多区分得越细，但需要更长的文本。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How often each word&apos;s topic is drawn again. More gives clearer topics, and takes longer.</source>
        <translation>对每个词的主题重新抽样的次数。越多主题越清晰，但耗时越长。</translation>
    </message>
    <message>
        <source>Topics (LDA)</source>
        <translation>主题（LDA）</translation>
    </message>
    <message>
        <source>Items on the subjects of those a user has.</source>
        <translation>与用户历史物品主题相近的物品。</translation>
    </message>
    <message>
        <source>How many items with like topics count for each item. More reaches more users, and less aptly.</source>
        <translation>每个物品取多少个主题相近的物品。越多能触达的用户越多，但越不贴切。</translation>
    </message>
    <message>
        <source>No item of the history speaks for it: with this k, none has topics that are near enough.</source>
        <translation>历史中没有物品支持它：在当前 k 值下，没有主题足够相近的物品。</translation>
    </message>
    <message>
        <source>Chance to walk on</source>
        <translation>继续游走概率</translation>
    </message>
    <message>
        <source>How likely the walk goes on in place of restarting at the user. More reaches further, and ends at popular items.</source>
        <translation>继续游走而不是回到用户重新出发的概率。越大走得越远，也越容易落到热门物品上。</translation>
    </message>
    <message>
        <source>Stops the walk after so many steps; 0 goes to the fixed point. It takes three to reach a new item.</source>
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
        <source>Where a random walk from the user leads.</source>
        <translation>从用户出发随机游走所到的物品。</translation>
    </message>
    <message>
        <source>No path of shared items leads from this history to it within the walk&apos;s steps.</source>
        <translation>在游走的步数内，没有经由共同物品从该历史通向它的路径。</translation>
    </message>
    <message>
        <source>How many items each item votes for. More gives steadier but more popular lists.</source>
        <translation>每个物品为多少个物品投票。越多列表越稳定，但也越偏热门。</translation>
    </message>
    <message>
        <source>Popularity penalty (β)</source>
        <translation>流行度惩罚（β）</translation>
    </message>
    <message>
        <source>How much a candidate&apos;s popularity counts against it. More gives rarer items.</source>
        <translation>按候选物品的流行度降权的力度。越大，推荐的物品越冷门。</translation>
    </message>
    <message>
        <source>Step exponent (α)</source>
        <translation>转移指数（α）</translation>
    </message>
    <message>
        <source>The power of each step&apos;s probability. More lets small histories and rare items speak louder.</source>
        <translation>每一步转移概率的幂次。越大，短历史和冷门物品的影响越大。</translation>
    </message>
    <message>
        <source>RP3β</source>
        <translation>RP3β</translation>
    </message>
    <message>
        <source>Where a walk of three steps ends, less fame.</source>
        <translation>三步游走的终点，按流行度降权。</translation>
    </message>
    <message>
        <source>No item of the history has it among its k nearest.</source>
        <translation>它不在任何历史物品的 k 个近邻之中。</translation>
    </message>
    <message>
        <source>The walk could not be solved. Lower alpha.</source>
        <translation>无法求解随机游走。请调低 alpha。</translation>
    </message>
    <message>
        <source>BPR</source>
        <translation>BPR</translation>
    </message>
    <message>
        <source>Latent classes that put seen above unseen.</source>
        <translation>用隐类把见过的排在未见过的前面。</translation>
    </message>
    <message>
        <source>Logistic loss</source>
        <translation>逻辑损失</translation>
    </message>
    <message>
        <source>It has no training row, or the history has no item that does.</source>
        <translation>它没有训练记录，或者历史物品都没有训练记录。</translation>
    </message>
    <message>
        <source>EASE on %1 items</source>
        <translation>在 %1 个物品上运行 EASE</translation>
    </message>
    <message>
        <source>Drop rare items with the core filter, or use iALS or ItemCF.</source>
        <translation>请用 k-core 筛选去掉冷门物品，或改用 iALS 或 ItemCF。</translation>
    </message>
    <message>
        <source>EASE&apos;s equations have no stable solution. Raise regularization.</source>
        <translation>EASE 的方程没有稳定解。请调高 regularization。</translation>
    </message>
    <message>
        <source>EASE</source>
        <translation>EASE</translation>
    </message>
    <message>
        <source>Each item as a weighted sum of the others.</source>
        <translation>将每个物品表示为其他物品的加权和。</translation>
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
        <source>How often training goes through the rows. More fits them better, and in the end too well.</source>
        <translation>训练时遍历数据的次数。越多拟合越好，但最终会过拟合。</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子数</translation>
    </message>
    <message>
        <source>How many latent classes describe each user and item. More can tell finer tastes apart, and take longer.</source>
        <translation>用多少个隐类描述每个用户和物品。越多越能区分细微的口味，但耗时越长。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each training step. More learns faster, and too much diverges.</source>
        <translation>训练时每一步的步长。越大学得越快，过大则会发散。</translation>
    </message>
    <message>
        <source>The equations of iALS have no stable solution. Raise regularization.</source>
        <translation>iALS 的方程没有稳定解。请调高 regularization。</translation>
    </message>
    <message>
        <source>Raise regularization.</source>
        <translation>请调高 regularization。</translation>
    </message>
    <message>
        <source>Weight of unseen pairs</source>
        <translation>未交互对的权重</translation>
    </message>
    <message>
        <source>Multiplies each row&apos;s error by its rating or, in data without ratings, by ln(1 + its count).</source>
        <translation>将每行的误差乘以其评分；数据没有评分时，乘以 ln(1 + 次数)。</translation>
    </message>
    <message>
        <source>iALS</source>
        <translation>iALS</translation>
    </message>
    <message>
        <source>Latent classes, by alternating least squares.</source>
        <translation>用交替最小二乘法学习隐类。</translation>
    </message>
    <message>
        <source>Objective per row</source>
        <translation>每行目标函数值</translation>
    </message>
    <message>
        <source>Class %1, as in %2</source>
        <translation>隐类 %1，如 %2</translation>
    </message>
    <message>
        <source>Negatives per row</source>
        <translation>每行负样本数</translation>
    </message>
    <message>
        <source>How many unseen items, popular ones more often, are drawn as counter-examples for each row. More raises accuracy up to about 10, and lowers coverage.</source>
        <translation>为每行抽取多少个未见过的物品作为负样本，热门物品更常被抽到。在约 10 以内，越多准确性越高，但覆盖率会降低。</translation>
    </message>
    <message>
        <source>Decay of the rate</source>
        <translation>学习率衰减</translation>
    </message>
    <message>
        <source>What the learning rate is multiplied by after each epoch. Lower settles sooner.</source>
        <translation>每轮结束后学习率所乘的系数。越小越早稳定。</translation>
    </message>
    <message>
        <source>LFM</source>
        <translation>LFM</translation>
    </message>
    <message>
        <source>Latent classes, from seen and unseen items.</source>
        <translation>从见过和未见过的物品中学习隐类。</translation>
    </message>
    <message>
        <source>One epoch&apos;s examples</source>
        <translation>一轮训练的样本</translation>
    </message>
    <message>
        <source>Draw fewer, or filter the data.</source>
        <translation>请减少抽样数量，或筛选数据。</translation>
    </message>
    <message>
        <source>Lower the learning rate (rate).</source>
        <translation>请调低学习率（rate）。</translation>
    </message>
    <message>
        <source>Training diverged on this history. Lower the learning rate (rate).</source>
        <translation>在该历史上训练时发散。请调低学习率（rate）。</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>How strongly large weights are penalised. More gives a simpler model, and more popular lists.</source>
        <translation>对较大权重的惩罚力度。越大模型越简单，列表越偏热门。</translation>
    </message>
    <message>
        <source>How many similar items each item votes for. More gives steadier but more popular lists.</source>
        <translation>每个物品为多少个相似物品投票。越多列表越稳定，但也越偏热门。</translation>
    </message>
    <message>
        <source>Popularity penalty</source>
        <translation>流行度惩罚</translation>
    </message>
    <message>
        <source>How much a candidate&apos;s popularity counts against it. 0.5 is the cosine; more gives rarer items and, soon, less accuracy.</source>
        <translation>按候选物品的流行度降权的力度。0.5 即余弦相似度；越大推荐的物品越冷门，准确性也会很快下降。</translation>
    </message>
    <message>
        <source>Discount very active users (IUF)</source>
        <translation>活跃用户降权（IUF）</translation>
    </message>
    <message>
        <source>A user with many items says less about any two of them. It tends to raise accuracy a little.</source>
        <translation>用户的物品越多，越难说明其中任意两个相关。通常能略微提高准确性。</translation>
    </message>
    <message>
        <source>Normalise similarities</source>
        <translation>相似度归一化</translation>
    </message>
    <message>
        <source>Scales each item&apos;s strongest vote to 1, so that niche items are heard. It tends to raise coverage.</source>
        <translation>将每个物品最强的一票缩放为 1，让小众物品也能起作用。通常能提高覆盖率。</translation>
    </message>
    <message>
        <source>Rating agreement</source>
        <translation>评分一致性</translation>
    </message>
    <message>
        <source>A user links two items less, the more their two ratings differ. Exponential is the strictest.</source>
        <translation>用户对两个物品的评分相差越大，由此建立的关联越弱。“指数”最严格。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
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
        <source>Shrink</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Weakens similarities that rest on few users. More keeps obscure items out of the lists.</source>
        <translation>削弱仅基于少数用户的相似度。越大，越能把生僻物品挡在列表之外。</translation>
    </message>
    <message>
        <source>Most rows per user</source>
        <translation>每用户行数上限</translation>
    </message>
    <message>
        <source>Users with more rows than this link no items; 0 is no limit. Lower shuts out bulk buyers.</source>
        <translation>行数超过此值的用户不参与物品关联；0 表示不限。调低可排除批量采购者。</translation>
    </message>
    <message>
        <source>ItemCF</source>
        <translation>ItemCF</translation>
    </message>
    <message>
        <source>Items like the ones a user already has.</source>
        <translation>与用户历史物品相似的物品。</translation>
    </message>
    <message>
        <source>No item of the history speaks for it: with this k, none is near enough.</source>
        <translation>历史中没有物品支持它：在当前 k 值下，没有足够相近的物品。</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>近邻数（k）</translation>
    </message>
    <message>
        <source>Whose k nearest</source>
        <translation>取谁的 k 近邻</translation>
    </message>
    <message>
        <source>Each history item votes for its k nearest, or each candidate hears from its k nearest. The second covers more of the catalogue.</source>
        <translation>由每个历史物品为其 k 个近邻投票，或由每个候选物品接收其 k 个近邻的投票。后者对物品库的覆盖更广。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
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
        <source>Multiplies each vote by its row&apos;s rating or, in data without ratings, by ln(1 + its count).</source>
        <translation>将每一票乘以所在行的评分；数据没有评分时，乘以 ln(1 + 次数)。</translation>
    </message>
    <message>
        <source>How many similar users vote. More gives steadier but more popular lists.</source>
        <translation>由多少个相似用户投票。越多列表越稳定，但也越偏热门。</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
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
        <source>Sharing a rare item counts for more than sharing a best-seller. It tends to raise coverage a little.</source>
        <translation>共有一个冷门物品，比共有一个畅销品更有分量。通常能略微提高覆盖率。</translation>
    </message>
    <message>
        <source>UserCF</source>
        <translation>UserCF</translation>
    </message>
    <message>
        <source>Items that similar users have.</source>
        <translation>相似用户交互过的物品。</translation>
    </message>
    <message>
        <source>None of the k most similar users speaks for it.</source>
        <translation>最相似的 k 个用户都不支持它。</translation>
    </message>
    <message>
        <source>This model needs ratings, and no training row has one. Choose another split.</source>
        <translation>此模型需要评分，而训练集中没有评分。请改用其他划分。</translation>
    </message>
    <message>
        <source>%1 of %2 users with %3</source>
        <translation>%3 的 %2 个用户中的 %1 个</translation>
    </message>
    <message>
        <source>no attribute that the model goes by is known of this user</source>
        <translation>模型所依据的属性，该用户均未知</translation>
    </message>
    <message>
        <source>No attribute averages 10 users for each value, so none is used. Name those to use, as in demographic:attributes=%1.</source>
        <translation>没有哪个属性的每个取值平均达到 10 个用户，因此未使用任何属性。请指定要用的属性，如 demographic:attributes=%1。</translation>
    </message>
    <message>
        <source>Demographic</source>
        <translation>人口统计</translation>
    </message>
    <message>
        <source>What users with the same attributes have.</source>
        <translation>属性相同的用户交互过的物品。</translation>
    </message>
    <message>
        <source>Divide by popularity</source>
        <translation>除以流行度</translation>
    </message>
    <message>
        <source>The book&apos;s formula. It gives more novel lists, and much less accurate ones.</source>
        <translation>书中的公式。列表更新颖，但准确性低得多。</translation>
    </message>
    <message>
        <source>Damping (alpha)</source>
        <translation>阻尼（alpha）</translation>
    </message>
    <message>
        <source>Added to the popularity that divides, if it does. More keeps obscure items out.</source>
        <translation>除以流行度时，加在流行度上的值。越大越能排除生僻物品。</translation>
    </message>
    <message>
        <source>Combine attributes</source>
        <translation>属性组合方式</translation>
    </message>
    <message>
        <source>Sum what each value favours, or ask only the users who share them all, who are closer and fewer.</source>
        <translation>将各属性值的偏好相加，或只参考所有属性都相同的用户；后者更相近，但人数更少。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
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
        <source>The users&apos; attributes to go by. By default, all that average 10 users or more for each value.</source>
        <translation>所依据的用户属性。默认使用每个取值平均至少有 10 个用户的所有属性。</translation>
    </message>
    <message>
        <source>No training user with these attributes has it.</source>
        <translation>训练集中具有这些属性的用户都没有交互过它。</translation>
    </message>
    <message>
        <source>Had by %1 of %2 who answer alike, to “%3”</source>
        <translation>回答相同（“%3”）的 %2 个用户中有 %1 个交互过</translation>
    </message>
    <message>
        <source>Had by %1 of all %2 users</source>
        <translation>全部 %2 个用户中有 %1 个交互过</translation>
    </message>
    <message>
        <source>Questions (depth)</source>
        <translation>问题数（深度）</translation>
    </message>
    <message>
        <source>The most items that a new user is asked about. More find closer groups, and try their patience.</source>
        <translation>最多向新用户询问多少个物品。越多找到的群体越相近，但也越考验耐心。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>How many users&apos; worth a group takes from the one before the answer. More gives steadier and more popular lists.</source>
        <translation>每个群体从回答前的上一级群体借用相当于多少个用户的数据。越大列表越稳定，也越偏热门。</translation>
    </message>
    <message>
        <source>Items to choose from</source>
        <translation>备选物品数</translation>
    </message>
    <message>
        <source>Questions come from so many of the most popular items. More can divide better, and take longer.</source>
        <translation>问题从最热门的这么多个物品中选出。越多区分效果可能越好，但耗时越长。</translation>
    </message>
    <message>
        <source>Lowest like</source>
        <translation>喜欢的下限</translation>
    </message>
    <message>
        <source>A rating of this or more is a like, and a lower one a dislike. Higher makes likes rarer.</source>
        <translation>评分达到此值算喜欢，低于此值算不喜欢。越高，喜欢越少。</translation>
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
        <source>Without this the same items are asked about and left out, and the list is Popular&apos;s: the fair baseline.</source>
        <translation>关闭后仍会询问并排除同样的物品，但列表由热门模型给出：这是公平的基线。</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>引导问答</translation>
    </message>
    <message>
        <source>A few questions, then what users with the same answers have.</source>
        <translation>先问几个问题，再推荐回答相同的用户交互过的物品。</translation>
    </message>
    <message>
        <source>No training user with these answers has it.</source>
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
        <source>The users have no attribute &quot;%1&quot;. Add a user file (--users).</source>
        <translation>用户没有属性“%1”。请添加用户文件（--users）。</translation>
    </message>
    <message>
        <source>The users have no attribute &quot;%1&quot;. They have: %2.</source>
        <translation>用户没有属性“%1”。现有属性：%2。</translation>
    </message>
    <message>
        <source>a joint group needs every attribute, and %1 is not known</source>
        <translation>联合分组需要全部属性，而 %1 未知</translation>
    </message>
    <message>
        <source>no training user has %1</source>
        <translation>训练集中没有 %1 的用户</translation>
    </message>
    <message>
        <source>Its mean rating</source>
        <translation>它的平均评分</translation>
    </message>
    <message>
        <source>Item kNN on %1 items</source>
        <translation>在 %1 个物品上运行物品 kNN</translation>
    </message>
    <message>
        <source>Drop rare items with the core filter, or use matrix factorisation.</source>
        <translation>请用 k-core 筛选去掉冷门物品，或改用矩阵分解。</translation>
    </message>
    <message>
        <source>How many of a user&apos;s rated items count, the most similar first. More gives steadier predictions.</source>
        <translation>参考用户评过分的多少个物品，最相似的优先。越多预测越稳定。</translation>
    </message>
    <message>
        <source>Pulls predictions that rest on little towards the item&apos;s mean. More trusts them less.</source>
        <translation>把依据不足的预测拉向物品的平均分。越大越不信任这类预测。</translation>
    </message>
    <message>
        <source>Item kNN</source>
        <translation>物品 kNN</translation>
    </message>
    <message>
        <source>Ratings, from those given to similar items.</source>
        <translation>根据相似物品的评分预测评分。</translation>
    </message>
    <message>
        <source>It has no training row.</source>
        <translation>它没有训练记录。</translation>
    </message>
    <message>
        <source>Pulls a bias towards 0 as if it had so many more average ratings. More keeps items with few ratings off the top.</source>
        <translation>把偏置拉向 0，相当于多了这么多条平均水平的评分。越大，评分少的物品越难排在前列。</translation>
    </message>
    <message>
        <source>Personalised mean</source>
        <translation>个性化均值</translation>
    </message>
    <message>
        <source>The mean, plus the item&apos;s and user&apos;s bias.</source>
        <translation>均值加上物品偏置和用户偏置。</translation>
    </message>
    <message>
        <source>The mean of all ratings</source>
        <translation>所有评分的均值</translation>
    </message>
    <message>
        <source>This user&apos;s bias, for every item</source>
        <translation>该用户的偏置，对所有物品相同</translation>
    </message>
    <message>
        <source>Its bias, %1 for every user</source>
        <translation>它的偏置，对所有用户均为 %1</translation>
    </message>
    <message>
        <source>With no evidence, the personalised mean stands in. %1</source>
        <translation>没有依据，改用个性化均值。%1</translation>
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
        <source>Ratings, from latent classes and biases.</source>
        <translation>根据隐类和偏置预测评分。</translation>
    </message>
    <message>
        <source>This user&apos;s mean of real and predicted ratings</source>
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
        <source>A sample of at most %1 of the %2 users was clustered. The others joined the nearest cluster.</source>
        <translation>从 %2 个用户中抽取了至多 %1 个进行聚类，其余用户归入最近的簇。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>How many clusters the tree is cut into, unless max_distance is set. More leaves fewer neighbours to choose from.</source>
        <translation>未设置 max_distance 时，将聚类树切成多少个簇。越多，可选的近邻越少。</translation>
    </message>
    <message>
        <source>How many of the most similar users of the same cluster count. More gives steadier predictions.</source>
        <translation>参考同一簇中最相似的多少个用户。越多预测越稳定。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How users&apos; factors are compared for clustering. Euclidean tends to give one giant cluster.</source>
        <translation>聚类时如何比较用户的因子。欧氏距离容易产生一个巨大的簇。</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>How two filled rows of ratings are compared. Pearson takes each user&apos;s mean off first.</source>
        <translation>如何比较两行填充后的评分。皮尔逊会先减去各用户的均值。</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>皮尔逊</translation>
    </message>
    <message>
        <source>Cut at a distance</source>
        <translation>按距离切分</translation>
    </message>
    <message>
        <source>Cuts the tree at this height in place of a number of clusters; 0 is off. Lower gives more clusters.</source>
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
        <source>Fills the ratings, clusters, asks neighbours.</source>
        <translation>先填充评分，再聚类，最后参考近邻。</translation>
    </message>
    <message>
        <source>Weakens similarities that rest on few shared ratings. More trusts them less.</source>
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
        <source>Drop users with the core filter, or use matrix factorisation.</source>
        <translation>请用 k-core 筛选去掉部分用户，或改用矩阵分解。</translation>
    </message>
    <message>
        <source>This user&apos;s mean rating</source>
        <translation>该用户的平均评分</translation>
    </message>
    <message>
        <source>How many of an item&apos;s raters count, the most similar first. More gives steadier predictions.</source>
        <translation>参考给物品评过分的多少个用户，最相似的优先。越多预测越稳定。</translation>
    </message>
    <message>
        <source>Pearson compares deviations on the shared items, the adjusted cosine on all items, and the cosine compares raw ratings.</source>
        <translation>皮尔逊比较共同物品上的离差，修正余弦比较所有物品上的离差，余弦则比较原始评分。</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>修正余弦</translation>
    </message>
    <message>
        <source>Pulls predictions that rest on little towards the user&apos;s mean. With 0, items that one person rated fill the lists.</source>
        <translation>把依据不足的预测拉向用户的平均分。设为 0 时，列表会被只有一人评分的物品占满。</translation>
    </message>
    <message>
        <source>User kNN</source>
        <translation>用户 kNN</translation>
    </message>
    <message>
        <source>Ratings, from how similar users rated.</source>
        <translation>根据相似用户的评分预测评分。</translation>
    </message>
    <message>
        <source>this user&apos;s taste had room for more %1</source>
        <translation>该用户的口味还容得下更多 %1</translation>
    </message>
    <message>
        <source>%1, so it only fills a place that nothing else fitted</source>
        <translation>%1，因此只用来填补没有其他合适物品的空位</translation>
    </message>
    <message>
        <source>it has no category to match</source>
        <translation>它没有可匹配的类别</translation>
    </message>
    <message>
        <source>this user&apos;s taste had no room left for %1</source>
        <translation>该用户口味中 %1 的配额已满</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>How much of a category&apos;s quota must be left for one more of its items. Higher is stricter; auto finds each user&apos;s best.</source>
        <translation>类别的配额至少还剩多少，才能再加入一个该类物品。越高越严格；“自动”会为每个用户找出最佳值。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Diversity preference</source>
        <translation>多样性偏好</translation>
    </message>
    <message>
        <source>Gives each category the share it has in the history.</source>
        <translation>让各类别的占比与用户历史一致。</translation>
    </message>
    <message>
        <source>other items gave a better balance of score and this user&apos;s taste</source>
        <translation>其他物品更好地兼顾了得分与该用户的口味</translation>
    </message>
    <message>
        <source>it upset the match with this user&apos;s taste less than the items it passed</source>
        <translation>与被它超过的物品相比，它对口味匹配的影响更小</translation>
    </message>
    <message>
        <source>as %1, it kept the list nearer this user&apos;s taste than the items it passed</source>
        <translation>它属于 %1，比被它超过的物品更能让列表贴近该用户的口味</translation>
    </message>
    <message>
        <source>other items gave a better balance of score and variety</source>
        <translation>其他物品更好地兼顾了得分与多样性</translation>
    </message>
    <message>
        <source>it has no category, so it repeats none</source>
        <translation>它没有类别，因此不会造成重复</translation>
    </message>
    <message>
        <source>its categories repeated the list&apos;s less than those of the items it passed</source>
        <translation>与被它超过的物品相比，它的类别与列表重复得更少</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Trades score against the distance from the user&apos;s mix of categories.</source>
        <translation>在得分与偏离用户类别构成的程度之间权衡。</translation>
    </message>
    <message>
        <source>Weight of taste</source>
        <translation>口味权重</translation>
    </message>
    <message>
        <source>How much the match with the user&apos;s taste counts against the score. More raises satisfaction, and costs accuracy.</source>
        <translation>相对于得分，口味匹配占多大分量。越大满意度越高，但会损失准确性。</translation>
    </message>
    <message>
        <source>Variety (MMR)</source>
        <translation>多样化（MMR）</translation>
    </message>
    <message>
        <source>Trades score against likeness to the items already taken.</source>
        <translation>在得分与同已选物品的相似度之间权衡。</translation>
    </message>
    <message>
        <source>Weight of variety</source>
        <translation>多样性权重</translation>
    </message>
    <message>
        <source>How much repeating a category counts against the score. More raises category diversity, and costs accuracy.</source>
        <translation>相对于得分，类别重复占多大分量。越大类别多样性越高，但会损失准确性。</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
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
        <source>Held back by %1</source>
        <translation>被 %1 拉低</translation>
    </message>
    <message>
        <source>Because of %1</source>
        <translation>因为 %1</translation>
    </message>
    <message>
        <source>%1 user has both</source>
        <translation>%1 个用户与两者都交互过</translation>
    </message>
    <message>
        <source>%1 users have both</source>
        <translation>%1 个用户与两者都交互过</translation>
    </message>
    <message>
        <source>User %1 rated it %2</source>
        <translation>用户 %1 给它评了 %2 分</translation>
    </message>
    <message>
        <source>User %1 has it</source>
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
        <source>Had by %1</source>
        <translation>交互过的有：%1</translation>
    </message>
    <message>
        <source>%1 (rated only %2)</source>
        <translation>%1（仅评 %2 分）</translation>
    </message>
    <message>
        <source>%1 smaller parts</source>
        <translation>%1 个较小的部分</translation>
    </message>
    <message>
        <source>Nothing lifts it above the mean that its prediction starts from</source>
        <translation>没有因素使它高于作为预测起点的均值</translation>
    </message>
    <message>
        <source>Nothing in the history speaks for it</source>
        <translation>历史中没有支持它的依据</translation>
    </message>
    <message>
        <source>%1. Next: %2</source>
        <translation>%1。其次：%2</translation>
    </message>
    <message>
        <source>Because of %1 and %2</source>
        <translation>因为 %1 和 %2</translation>
    </message>
    <message>
        <source>the model scored too few items</source>
        <translation>模型打分的物品太少</translation>
    </message>
    <message>
        <source>Fallback: %1, and with no rows yet the catalogue&apos;s first fill in</source>
        <translation>兜底：%1，且尚无交互记录，因此用物品库中靠前的物品补足</translation>
    </message>
    <message>
        <source>Fallback: %1, so the most popular fill in (%2)</source>
        <translation>兜底：%1，因此用最热门的物品补足（%2）</translation>
    </message>
    <message>
        <source>Fallback: %1, so this new one was drawn at random</source>
        <translation>兜底：%1，因此随机抽取了这个新物品</translation>
    </message>
    <message>
        <source>New user, so %1 steps in</source>
        <translation>新用户，由 %1 替补</translation>
    </message>
    <message>
        <source>New item, so %1 steps in</source>
        <translation>新物品，由 %1 替补</translation>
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
        <source>Pool (× list length)</source>
        <translation>候选池（× 列表长度）</translation>
    </message>
    <message>
        <source>How far down the model&apos;s list the re-ranker may reach. More fits taste better, and may cost accuracy.</source>
        <translation>重排器最多能取到模型列表的多深。越大越贴合口味，但可能损失准确性。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Allowed: %3.</source>
        <translation>%1 不能为“%2”。允许的值：%3。</translation>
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
        <source>%1 takes only a file, as in %1:file=lists.csv.</source>
        <translation>%1 只接受文件参数，如 %1:file=lists.csv。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known. Allowed: %2.</source>
        <translation>无法识别“%1”。允许的值：%2。</translation>
    </message>
    <message>
        <source>%1 Until it has rows, it can reach a list only as fallback.</source>
        <translation>%1在有交互记录之前，它只能通过兜底进入列表。</translation>
    </message>
    <message>
        <source>It has no text to be placed by.</source>
        <translation>它没有可用于定位的文本。</translation>
    </message>
    <message>
        <source>Its words are all unknown here, or too common or too rare to place it by.</source>
        <translation>它的词在这里都没出现过，或者太常见、太罕见，无法用于定位。</translation>
    </message>
    <message>
        <source>Fewer than %1 held-out users have a second row to be judged by, so there is no curve to draw.</source>
        <translation>留出的用户中，有第二行可供评估的不足 %1 个，因此无法绘制曲线。</translation>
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
        <source>model %1</source>
        <translation>模型 %1</translation>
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
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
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
        <source>Length of history</source>
        <translation>历史长度</translation>
    </message>
    <message>
        <source>Diversity of taste</source>
        <translation>口味多样性</translation>
    </message>
    <message>
        <source>Users&apos; %1</source>
        <translation>用户的 %1</translation>
    </message>
    <message>
        <source>Items&apos; popularity</source>
        <translation>物品流行度</translation>
    </message>
    <message>
        <source>Items&apos; %1</source>
        <translation>物品的 %1</translation>
    </message>
    <message>
        <source>Period of the test rows</source>
        <translation>测试集所在时段</translation>
    </message>
    <message>
        <source>In every test pair the user had the item before, so none is judged. Allow repeats.</source>
        <translation>所有测试对中的物品，用户此前都交互过，因此无可评估。请允许重复。</translation>
    </message>
    <message>
        <source>No test pair has both the event &quot;%1&quot; and a rating of %2 or more.</source>
        <translation>没有测试对既有事件“%1”，评分又不低于 %2。</translation>
    </message>
    <message>
        <source>No test pair has the event &quot;%1&quot;. Choose another event or split.</source>
        <translation>没有测试对包含事件“%1”。请改用其他事件或划分。</translation>
    </message>
    <message>
        <source>No test row is rated %1 or more. Lower the relevant rating.</source>
        <translation>测试集中没有不低于 %1 的评分。请调低相关评分。</translation>
    </message>
    <message>
        <source>This split leaves no test rows to judge by. Choose another split.</source>
        <translation>此划分没有留下可供评估的测试集。请改用其他划分。</translation>
    </message>
    <message>
        <source>Only %1 judged users are returning, and %2 (%3%) are new, which hides the differences between models.</source>
        <translation>参评用户中只有 %1 个老用户，另有 %2 个（%3%）是新用户，这会掩盖模型之间的差异。</translation>
    </message>
    <message>
        <source>New users&apos; answers are simulated from their test rows, and the items asked about are left out. Their precision is %1%, and Popular&apos;s under the same exclusions %2%.</source>
        <translation>新用户的回答根据其测试集模拟，问到的物品已排除。他们的准确率为 %1%，热门模型在同样排除后为 %2%。</translation>
    </message>
    <message>
        <source>The fallback fills %1% of the places, because the model has too little to go on.</source>
        <translation>由于模型依据不足，%1% 的推荐位由兜底填充。</translation>
    </message>
    <message>
        <source>The fallback fills most places, because the model has too little to go on.</source>
        <translation>由于模型依据不足，大部分推荐位由兜底填充。</translation>
    </message>
    <message>
        <source>With %1 hit, there is too little to tell how accurate the lists are.</source>
        <translation>只有 %1 次命中，不足以判断列表的准确性。</translation>
    </message>
    <message>
        <source>With %1 hits, there is too little to tell how accurate the lists are.</source>
        <translation>只有 %1 次命中，不足以判断列表的准确性。</translation>
    </message>
    <message>
        <source>With under %1 hits, there is too little to tell how accurate the lists are.</source>
        <translation>命中不足 %1 次，不足以判断列表的准确性。</translation>
    </message>
    <message>
        <source>Items with no training row are not scored, since only the test rows show which of them count. To judge new items, split by items (colditems).</source>
        <translation>没有训练行的物品不参与评分，因为只有测试行才能表明其中哪些计入。要评估新物品，请按物品划分（colditems）。</translation>
    </message>
    <message>
        <source>%1% of the hits are on items with no training row. The catalogue has those only because someone takes them later, which flatters the figures. A support of 1 (--min-support) judges without them.</source>
        <translation>%1% 的命中落在没有训练行的物品上。这些物品只因后来有人选择才进入目录，因此指标偏高。将支持度设为 1（--min-support）即可在评估中排除它们。</translation>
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
        <source>Time and memory</source>
        <translation>耗时和内存</translation>
    </message>
    <message>
        <source>What each run costs.</source>
        <translation>各方案的开销。</translation>
    </message>
    <message>
        <source>Accuracy against the rows known of a user.</source>
        <translation>准确性随用户已知行数的变化。</translation>
    </message>
    <message>
        <source>The runs period by period.</source>
        <translation>各方案在每个时段的表现。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>How far fake profiles move an item.</source>
        <translation>虚假用户对物品排名的影响有多大。</translation>
    </message>
    <message>
        <source>Blind survey</source>
        <translation>盲测问卷</translation>
    </message>
    <message>
        <source>The tally of the responses.</source>
        <translation>答卷的统计结果。</translation>
    </message>
    <message>
        <source>A/B test</source>
        <translation>A/B 测试</translation>
    </message>
    <message>
        <source>The groups&apos; outcomes.</source>
        <translation>各组的结果。</translation>
    </message>
    <message>
        <source>%1 does not compare items with each other. Models that do: %2.</source>
        <translation>%1 不在物品之间做比较。支持的模型：%2。</translation>
    </message>
    <message>
        <source>this user has no rows to go by</source>
        <translation>该用户没有可依据的记录</translation>
    </message>
    <message>
        <source>%1 (answers simulated from their test rows)</source>
        <translation>%1（回答根据其测试集模拟）</translation>
    </message>
    <message>
        <source>It has no rows after the filters, so it is not in the catalogue.</source>
        <translation>筛选后它没有任何记录，因此不在物品库中。</translation>
    </message>
    <message>
        <source>Only the test rows reveal it, so the model may not read its words.</source>
        <translation>它只出现在测试行中，因此模型不能读取它的词语。</translation>
    </message>
    <message>
        <source>This split recommends only the items that it holds out, and this is not one of them.</source>
        <translation>此划分只推荐留出的物品，而它不在其中。</translation>
    </message>
    <message>
        <source>The minimum support is %1 training rows, and it has %2.</source>
        <translation>最小支持度为训练集中 %1 行，而它只有 %2 行。</translation>
    </message>
    <message>
        <source>Nothing held it back: it is number %1 on the list.</source>
        <translation>它并未落选：在列表中排第 %1 名。</translation>
    </message>
    <message>
        <source>The list was full before the re-ranker came to it.</source>
        <translation>重排器还没轮到它，列表就已排满。</translation>
    </message>
    <message>
        <source>The re-ranker left it out: %1.</source>
        <translation>重排器没有选它：%1。</translation>
    </message>
    <message>
        <source>It has no rows, and such items get only the places that the model leaves open.</source>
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
        <source>Its score is %1 short of %2.</source>
        <translation>它的得分还差 %1 才能进入%2。</translation>
    </message>
    <message>
        <source>The interview asked about it, so it is left out of the list.</source>
        <translation>引导问答中问到过它，因此不列入列表。</translation>
    </message>
    <message>
        <source>It is in this user&apos;s history already, and a list holds only new items.</source>
        <translation>它已在该用户的历史中，而列表只包含未见过的物品。</translation>
    </message>
    <message>
        <source>There are %1 groups and %2 shares. Give one share for each, the control&apos;s first, or none.</source>
        <translation>有 %1 个组，却有 %2 个比例。请为每组各给一个比例（对照组在前），或者都不给。</translation>
    </message>
    <message>
        <source>The log has no group &quot;%1&quot;. It has: %2.</source>
        <translation>日志中没有“%1”组。现有的组：%2。</translation>
    </message>
    <message>
        <source>An A/B test needs from 2 to 26 runs, and has %1.</source>
        <translation>A/B 测试需要 2 到 26 个方案，现有 %1 个。</translation>
    </message>
    <message>
        <source>A rate of yes or no cannot pass 1. For money or counts, give the deviation over users too.</source>
        <translation>“是/否”型的比率不能超过 1。若是金额或次数，请同时给出用户间的标准差。</translation>
    </message>
    <message>
        <source>An attack gives its target rows, and this split recommends only items without any. Choose another split.</source>
        <translation>攻击会给目标物品添加记录，而此划分只推荐没有记录的物品。请改用其他划分。</translation>
    </message>
    <message>
        <source>A nuke gives the lowest rating, and this data has no ratings. A fake row can only push an item here.</source>
        <translation>打压攻击靠的是给最低分，而此数据没有评分。虚假记录在这里只能推高物品。</translation>
    </message>
    <message>
        <source>Item &quot;%1&quot; has no rows after the filters, so it is not in the catalogue. Choose another target.</source>
        <translation>筛选后物品“%1”没有任何记录，因此不在物品库中。请改选其他目标。</translation>
    </message>
    <message>
        <source>The data has no item &quot;%1&quot;. Choose another target.</source>
        <translation>数据中没有物品“%1”。请改选其他目标。</translation>
    </message>
    <message>
        <source>The filters stop the target&apos;s row in %1 of the %2 profiles.</source>
        <translation>%2 个虚假用户中，有 %1 个针对目标的记录被筛选掉了。</translation>
    </message>
    <message>
        <source>Any row counts as interest to a model that predicts no ratings, so these take the nuke for a push: %1.</source>
        <translation>不预测评分的模型会把任何记录都当作兴趣，因此以下方案会把打压当成推高：%1。</translation>
    </message>
    <message>
        <source>So many fake rows</source>
        <translation>这么多虚假记录</translation>
    </message>
    <message>
        <source>Lower profiles or filler.</source>
        <translation>请调低 profiles 或 filler。</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>时段数</translation>
    </message>
    <message>
        <source>The rows are cut by time into so many parts of equal size. More show finer changes, with fewer hits in each.</source>
        <translation>按时间将所有行切成这么多等份。越多越能看出细微变化，但每份的命中越少。</translation>
    </message>
    <message>
        <source>Periods between fits</source>
        <translation>拟合间隔时段数</translation>
    </message>
    <message>
        <source>In between, the model and the fallback are frozen, while histories are current. More shows what a stale model costs.</source>
        <translation>两次拟合之间，模型和兜底保持不变，用户历史照常更新。越大越能看出模型过时的代价。</translation>
    </message>
    <message>
        <source>Kind of profile</source>
        <translation>虚假用户类型</translation>
    </message>
    <message>
        <source>Bandwagon rates the most popular items around their means. Average draws items evenly, and Random also rates them around the mean of all.</source>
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
        <source>Fake profiles</source>
        <translation>虚假用户</translation>
    </message>
    <message>
        <source>The most fake users that are added. A robust model needs many before the target moves.</source>
        <translation>最多添加多少个虚假用户。模型越稳健，撼动目标所需的数量越多。</translation>
    </message>
    <message>
        <source>Other items in each</source>
        <translation>每人的其他物品数</translation>
    </message>
    <message>
        <source>How many items a fake user has beside the target. More link it to more users, and each more weakly.</source>
        <translation>每个虚假用户除目标外还有多少个物品。越多关联到的用户越多，但每个关联越弱。</translation>
    </message>
    <message>
        <source>A user&apos;s mean outcome</source>
        <translation>用户的平均结果</translation>
    </message>
    <message>
        <source>What it is today: a rate such as 0.1, or an amount of money. A rarer outcome needs more users.</source>
        <translation>目前的水平：0.1 这样的比率，或一个金额。结果越少见，所需用户越多。</translation>
    </message>
    <message>
        <source>Its deviation over users</source>
        <translation>用户间的标准差</translation>
    </message>
    <message>
        <source>Leave it empty for an outcome that is yes or no for each user. A wider spread needs more users.</source>
        <translation>若每个用户的结果只有“是”或“否”，请留空。离散程度越大，所需用户越多。</translation>
    </message>
    <message>
        <source>Lift to be seen</source>
        <translation>要检出的提升</translation>
    </message>
    <message>
        <source>As a share of the mean: 0.05 is 5% more. Half the lift needs four times the users.</source>
        <translation>以均值的比例表示：0.05 即提升 5%。提升减半，所需用户变为四倍。</translation>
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
        <source>The share of a list that was in none of that user&apos;s earlier lists, over the users who had one.</source>
        <translation>列表中未在该用户以往列表里出现过的物品比例，只统计以往有过列表的用户。</translation>
    </message>
    <message>
        <source>A replay needs the time of each row, and this data has none. Open data with a column of times, or give a column that role in the import.</source>
        <translation>回放需要每行的时间，而此数据没有时间。请打开带时间列的数据，或在导入时将某列指定为时间。</translation>
    </message>
    <message>
        <source>A replay makes its own test rows from each period. Open the data without its test file.</source>
        <translation>回放会从每个时段自行生成测试集。请在打开数据时不带测试文件。</translation>
    </message>
    <message>
        <source>Because you picked %1</source>
        <translation>因为你选了 %1</translation>
    </message>
    <message>
        <source>People with picks like yours have it</source>
        <translation>和你选择相似的人也选了它</translation>
    </message>
    <message>
        <source>It suits the taste that your picks show</source>
        <translation>符合你的选择所体现的口味</translation>
    </message>
    <message>
        <source>People rate it well</source>
        <translation>大家评价不错</translation>
    </message>
    <message>
        <source>Many people have it</source>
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
        <source>Lists from a file have nothing for a participant, who is not in the data. Choose another run.</source>
        <translation>参与者不在数据中，来自文件的列表无法为其推荐。请改选其他方案。</translation>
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
        <source>two runs have the style %1.</source>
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
        <source>better needs over, the run that this one is said to beat.</source>
        <translation>better 需要搭配 over，即声称被此方案超越的那个方案。</translation>
    </message>
    <message>
        <source>an experiment needs at least one [[experiment.run]].</source>
        <translation>实验至少需要一个 [[experiment.run]]。</translation>
    </message>
    <message>
        <source>a survey needs the styles of two runs.</source>
        <translation>问卷需要两个方案的 style。</translation>
    </message>
    <message>
        <source>a study needs a [data] table with a path.</source>
        <translation>研究需要一个含 path 的 [data] 表。</translation>
    </message>
    <message>
        <source>a study with a test file takes no split.</source>
        <translation>带测试文件的研究不能设置划分。</translation>
    </message>
    <message>
        <source>a tag needs a name, with no comma, semicolon or bar in it.</source>
        <translation>标签需要有名称，且不能含逗号、分号或竖线。</translation>
    </message>
    <message>
        <source>a figure needs a chart that no other figure of its experiment has.</source>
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
        <source>%1 must be a list of at most %2 tables, each under double brackets.</source>
        <translation>%1 必须是最多 %2 个表组成的列表，每个表以双方括号开头。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date. Write it as in 2021-04-30, or 2021-04-30 18:00.</source>
        <translation>“%1”不是日期。请写成 2021-04-30 或 2021-04-30 18:00 的形式。</translation>
    </message>
    <message>
        <source>No log of outcomes has been opened.</source>
        <translation>尚未打开结果日志。</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>不足 0.1%</translation>
    </message>
    <message>
        <source>Without interactions, no list can be judged.</source>
        <translation>没有交互记录，无法评估列表。</translation>
    </message>
    <message>
        <source>The filters leave no rows.</source>
        <translation>筛选后没有剩余的行。</translation>
    </message>
    <message>
        <source>The usual remedy (%1) would leave no rows.</source>
        <translation>常用的补救办法（%1）会筛掉所有行。</translation>
    </message>
    <message>
        <source>%1 Test pairs left: %2.</source>
        <translation>%1剩余测试对：%2。</translation>
    </message>
    <message>
        <source>Keep the 2-core</source>
        <translation>保留 2-core</translation>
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
        <source>The import&apos;s notes say why.</source>
        <translation>原因见导入说明。</translation>
    </message>
    <message>
        <source>The test set has too few pairs to tell runs apart: %1.</source>
        <translation>测试对太少，不足以区分各方案：%1。</translation>
    </message>
    <message>
        <source>Hold out more, loosen the filters, or get a longer log.</source>
        <translation>请增加留出量、放宽筛选条件，或使用时间更长的日志。</translation>
    </message>
    <message>
        <source>Every event counts as a hit, and %1 of the rows are “%2”.</source>
        <translation>所有事件都算作命中，而 %1 的行是“%2”。</translation>
    </message>
    <message>
        <source>Predict “%1”</source>
        <translation>预测“%1”</translation>
    </message>
    <message>
        <source>Leaves %1 of the %2 test pairs. Training keeps every event.</source>
        <translation>%2 个测试对将剩下 %1 个。训练时仍使用所有事件。</translation>
    </message>
    <message>
        <source>%1 row repeats a user-item pair, and was merged.</source>
        <translation>有 %1 行的用户-物品对重复，已合并。</translation>
    </message>
    <message>
        <source>%1 rows repeat a user-item pair, and were merged.</source>
        <translation>有 %1 行的用户-物品对重复，已合并。</translation>
    </message>
    <message>
        <source>Allow repeats</source>
        <translation>允许重复</translation>
    </message>
    <message>
        <source>Test pairs added: %1. Lists may then hold what the user has seen, which is easy to guess.</source>
        <translation>新增测试对：%1。此后列表可包含用户见过的物品，而这些很容易猜中。</translation>
    </message>
    <message>
        <source>Users with a single item: %1 (%2). They link no two items, and cannot be both learnt from and judged.</source>
        <translation>只有一个物品的用户：%1（%2）。他们无法关联任何两个物品，也无法既用于学习又用于评估。</translation>
    </message>
    <message>
        <source>Of the %1 test pairs, %2 are of new users, and another %3 of new items. No model knows anything of those.</source>
        <translation>%1 个测试对中，%2 属于新用户，另有 %3 属于新物品。任何模型对它们都一无所知。</translation>
    </message>
    <message>
        <source>%1 Of the test pairs, %2 would still be cold.</source>
        <translation>%1测试对中仍会有 %2 属于冷启动。</translation>
    </message>
    <message>
        <source>A core filter is no remedy: it would leave %1 cold.</source>
        <translation>k-core 筛选无济于事：仍会有 %1 属于冷启动。</translation>
    </message>
    <message>
        <source>Users with over %1 rows: %2. The median is %3 and the most %4, so they may be robots or shared accounts.</source>
        <translation>超过 %1 行的用户：%2。中位数为 %3，最多达 %4，因此他们可能是机器人或共用账号。</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>剔除他们</translation>
    </message>
    <message>
        <source>Items with a single user: %1 (%2). One shared user makes two of them look exactly alike.</source>
        <translation>只有一个用户的物品：%1（%2）。两个这样的物品只要用户相同，就会显得完全一样。</translation>
    </message>
    <message>
        <source>Use ItemCF with shrink %1</source>
        <translation>使用 ItemCF，收缩设为 %1</translation>
    </message>
    <message>
        <source>Removes no rows. Lists get more popular, and cover less of the catalogue.</source>
        <translation>不移除任何行。列表会更偏热门，对物品库的覆盖更少。</translation>
    </message>
    <message>
        <source>No item has categories, so there is no satisfaction and no re-ranking. If your item file has them, name their column in the import (--item-columns).</source>
        <translation>没有物品带有类别，因此无法计算满意度，也无法重排。如果物品文件中有类别，请在导入时指定其所在的列（--item-columns）。</translation>
    </message>
    <message>
        <source>Items without %3: %1 (%2). Satisfaction and re-ranking pass them over.</source>
        <translation>缺少 %3 的物品：%1（%2）。计算满意度和重排时会略过它们。</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Removes no rows.</source>
        <translation>不移除任何行。</translation>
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
        <source>the event “%1”</source>
        <translation>事件“%1”</translation>
    </message>
    <message>
        <source>any row of the test file</source>
        <translation>测试文件中的任意行</translation>
    </message>
    <message>
        <source>any event (%1% of the rows are “%2”)</source>
        <translation>任意事件（%1% 的行是“%2”）</translation>
    </message>
    <message>
        <source>What was predicted is %1, at %2 UTC.</source>
        <translation>预测对象为%1，时间为 %2 UTC。</translation>
    </message>
    <message>
        <source>What was predicted is %1, from %2 to %3 UTC.</source>
        <translation>预测对象为%1，时间从 %2 到 %3 UTC。</translation>
    </message>
    <message>
        <source>What was predicted is %1.</source>
        <translation>预测对象为%1。</translation>
    </message>
    <message>
        <source>%1 of the %2 later pairs are not judged, since their user had the item before. To judge them too, allow repeats.</source>
        <translation>后期的 %2 个用户-物品对中有 %1 个未参与评估，因为用户此前已交互过该物品。若要一并评估，请允许重复。</translation>
    </message>
    <message>
        <source>Repeats are allowed, but this split tests none, so seen items only take up places. A split by time can test them.</source>
        <translation>已允许重复，但此划分不会测试重复项，见过的物品只会白占推荐位。按时间划分可以测试它们。</translation>
    </message>
    <message>
        <source>In %1 of the %2 test pairs, the user had the item before. A model is only of use if it beats “Seen before”.</source>
        <translation>%2 个测试对中，有 %1 个是用户此前交互过的物品。模型只有胜过“曾经见过”才有用。</translation>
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
        <source>Finding the neighbours</source>
        <translation>正在查找近邻</translation>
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
        <translation>正在重排</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>%1 needs ratings, and this data has none.</source>
        <translation>%1 需要评分，而此数据没有评分。</translation>
    </message>
    <message>
        <source>%1 needs times, and this data has none.</source>
        <translation>%1 需要时间，而此数据没有时间。</translation>
    </message>
    <message>
        <source>%1 needs repeats. Allow them in the split&apos;s settings, or with --repeats allow.</source>
        <translation>%1 需要允许重复。请在划分设置中开启，或使用 --repeats allow。</translation>
    </message>
    <message>
        <source>%1 needs item categories. Add an item file that has them, or name their column in the import (--item-columns).</source>
        <translation>%1 需要物品类别。请添加含类别的物品文件，或在导入时指定类别所在的列（--item-columns）。</translation>
    </message>
    <message>
        <source>%1 needs items with words. Add an item file (--items) with titles, descriptions or categories, or tag the items.</source>
        <translation>%1 需要物品带有文本。请添加含标题、描述或类别的物品文件（--items），或为物品添加标签。</translation>
    </message>
    <message>
        <source>%1 needs the users&apos; attributes. Add a user file (--users) with columns such as age or country.</source>
        <translation>%1 需要用户属性。请添加含年龄、国家等列的用户文件（--users）。</translation>
    </message>
    <message>
        <source>%1 does not apply to cold items, which have no training rows. Choose another split.</source>
        <translation>%1 不适用于没有训练记录的冷启动物品。请改用其他划分。</translation>
    </message>
    <message>
        <source>Choose the file of lists, as in external:file=lists.csv.</source>
        <translation>请选择列表文件，如 external:file=lists.csv。</translation>
    </message>
    <message>
        <source>Lists from a file can be judged only on the test rows that they were made for, since their maker has seen the others.</source>
        <translation>来自文件的列表只能在其对应的测试集上评估，因为生成方已见过其余的行。</translation>
    </message>
    <message>
        <source>Lists from a file fit one fold, and have seen the others&apos; test rows. Choose a split with a single fold.</source>
        <translation>来自文件的列表只对应一折，且已见过其他折的测试集。请选择只有一折的划分。</translation>
    </message>
    <message>
        <source>%1 learns from interactions, and this data has only items. Content and Topics work without.</source>
        <translation>%1 从交互记录中学习，而此数据只有物品。“内容”和“主题”模型无需交互记录。</translation>
    </message>
    <message>
        <source>%1 Choose a model that goes by rows alone, such as ItemCF or EASE.</source>
        <translation>%1请选择只依据交互记录的模型，如 ItemCF 或 EASE。</translation>
    </message>
    <message>
        <source>%1 Set %2 to %3.</source>
        <translation>%1请将 %2 设为 %3。</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>The model that makes the list of a user who has no rows.</source>
        <translation>为没有记录的用户生成列表的模型。</translation>
    </message>
    <message>
        <source>New items</source>
        <translation>新物品</translation>
    </message>
    <message>
        <source>The model that fills the places left open with items that have no rows.</source>
        <translation>用没有记录的物品填补列表空位的模型。</translation>
    </message>
    <message>
        <source>%1 needs a model that works without those rows, and &quot;%2&quot; is none. Allowed: %3.</source>
        <translation>%1 需要不依赖这些记录的模型，而“%2”不是。允许的值：%3。</translation>
    </message>
    <message>
        <source>Liu&apos;s method: ItemCF with rating agreement, re-ranked to each user&apos;s taste.</source>
        <translation>Liu 的方法：带评分一致性的 ItemCF，再按各用户的口味重排。</translation>
    </message>
    <message>
        <source>The book&apos;s ItemCF that discounts very active users.</source>
        <translation>书中对活跃用户降权的 ItemCF。</translation>
    </message>
    <message>
        <source>The book&apos;s ItemCF with normalised similarities.</source>
        <translation>书中将相似度归一化的 ItemCF。</translation>
    </message>
    <message>
        <source>The book&apos;s UserCF that discounts popular items.</source>
        <translation>书中对热门物品降权的 UserCF。</translation>
    </message>
    <message>
        <source>List length</source>
        <translation>列表长度</translation>
    </message>
    <message>
        <source>How many items each user is shown. Longer lists raise recall and coverage, and lower precision.</source>
        <translation>向每个用户展示多少个物品。列表越长，召回率和覆盖率越高，准确率越低。</translation>
    </message>
    <message>
        <source>Popular without the items asked</source>
        <translation>热门（排除问到的物品）</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>new users by %1</source>
        <translation>新用户用 %1</translation>
    </message>
    <message>
        <source>new items by %1</source>
        <translation>新物品用 %1</translation>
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
        <source>%1 needs a model that predicts ratings, and %2 does not.</source>
        <translation>%1 需要能预测评分的模型，而 %2 不能。</translation>
    </message>
    <message>
        <source>Choosing trial %1 of %2</source>
        <translation>正在选择第 %1 次试验（共 %2 次）</translation>
    </message>
    <message>
        <source>%1 held in validation, but fails on the test rows, with %2. Such figures move with the number of users and rows.</source>
        <translation>%1 在验证集上成立，但在测试集上为 %2，未能满足。这类指标会随用户数和行数变化。</translation>
    </message>
    <message>
        <source>--shard cannot be &quot;%1&quot;. Allowed: I/N with I from 1 to N, as in 2/8.</source>
        <translation>--shard 不能为“%1”。允许的值：I/N，其中 I 为 1 到 N，如 2/8。</translation>
    </message>
    <message>
        <source>The comparison will lack %1: %2</source>
        <translation>对比中将缺少 %1：%2</translation>
    </message>
    <message>
        <source>A curve or a side check will lack %1: %2</source>
        <translation>某条曲线或某项附带检查将缺少 %1：%2</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>One sentence for each experiment.</source>
        <translation>每个实验一句话。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What you have written on the study and its experiments.</source>
        <translation>你为研究及其实验写下的内容。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The counts, the ratings and the time span.</source>
        <translation>各项数量、评分和时间跨度。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评测方法</translation>
    </message>
    <message>
        <source>The filters, the split, and what the metrics mean.</source>
        <translation>筛选条件、划分方式和各指标的含义。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The runs&apos; figures, intervals and differences.</source>
        <translation>各方案的指标、置信区间和差异。</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>已发表的结果</translation>
    </message>
    <message>
        <source>A source&apos;s figures beside the measured ones.</source>
        <translation>文献中的结果与实测结果并列。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The charts of Tune.</source>
        <translation>“调参”页的图表。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The last search&apos;s winner and trials.</source>
        <translation>最近一次搜索的最优方案和各次试验。</translation>
    </message>
    <message>
        <source>Result by time</source>
        <translation>按时间的结果</translation>
    </message>
    <message>
        <source>The same runs on the latest rows, beside a random split of timed data.</source>
        <translation>带时间的数据采用随机划分时，另列出相同方案在最新数据上的结果。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分群</translation>
    </message>
    <message>
        <source>Results by users&apos; history, items&apos; popularity and period.</source>
        <translation>按用户历史、物品流行度和时段细分的结果。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>How evenly items are shown, and how far lists overlap.</source>
        <translation>物品曝光的均匀程度，以及列表间的重叠程度。</translation>
    </message>
    <message>
        <source>Example users</source>
        <translation>示例用户</translation>
    </message>
    <message>
        <source>Three users&apos; ids, histories and lists. Leave it out of a report that must name nobody.</source>
        <translation>三个用户的 ID、历史和推荐列表。报告须匿名时请勿包含此项。</translation>
    </message>
    <message>
        <source>How to repeat it</source>
        <translation>如何复现</translation>
    </message>
    <message>
        <source>The version, the data&apos;s checksum and the commands.</source>
        <translation>版本、数据的校验和以及命令。</translation>
    </message>
    <message>
        <source>The grid has more than the limit of %1 runs.</source>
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
        <source>&quot;%1&quot; is not of the form key=value.</source>
        <translation>“%1”不符合 key=value 的格式。</translation>
    </message>
    <message>
        <source>ICU cannot break text into words: %1.</source>
        <translation>ICU 无法分词：%1。</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is too large for memory. Lower the resolution or the size, or export as SVG or PDF.</source>
        <translation>%1 × %2 像素的图片太大，内存不足。请降低分辨率或尺寸，或导出为 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to: %2.</source>
        <translation>无法写入文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>the server stopped answering.</source>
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
        <source>it holds no checksum.</source>
        <translation>其中没有校验和。</translation>
    </message>
    <message>
        <source>MovieLens 100K, of 1998</source>
        <translation>MovieLens 100K（1998）</translation>
    </message>
    <message>
        <source>MovieLens 1M, of 2003</source>
        <translation>MovieLens 1M（2003）</translation>
    </message>
    <message>
        <source>MovieLens 10M, of 2009</source>
        <translation>MovieLens 10M（2009）</translation>
    </message>
    <message>
        <source>MovieLens 20M, of 2015</source>
        <translation>MovieLens 20M（2015）</translation>
    </message>
    <message>
        <source>MovieLens 25M, of 2019</source>
        <translation>MovieLens 25M（2019）</translation>
    </message>
    <message>
        <source>MovieLens 32M, of 2024</source>
        <translation>MovieLens 32M（2024）</translation>
    </message>
    <message>
        <source>MovieLens latest, small: about 100,000 ratings</source>
        <translation>MovieLens 最新小型版：约 10 万条评分</translation>
    </message>
    <message>
        <source>MovieLens belongs to GroupLens, at the University of Minnesota, and is offered for research. Credit it in what you publish, and claim no endorsement. Commercial use needs their permission, and for most of the sets so does passing the data on. This is a summary: the README in each zip file has the terms that hold, and so does grouplens.org/datasets/movielens.</source>
        <translation>MovieLens 归明尼苏达大学的 GroupLens 所有，供研究使用。发表成果时请注明出处，且不得声称获得其认可。商业使用须经其许可；对其中多数数据集，再分发也须经许可。以上仅为摘要：有效条款以各 zip 文件中的 README 及 grouplens.org/datasets/movielens 为准。</translation>
    </message>
    <message>
        <source>RECSCOPE_MIRROR must start with https://.</source>
        <translation>RECSCOPE_MIRROR 必须以 https:// 开头。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>The column is passed over.</source>
        <translation>忽略此列。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Who did it.</source>
        <translation>行为由谁发出。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>What they did it to.</source>
        <translation>行为的对象。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组别</translation>
    </message>
    <message>
        <source>Which side of the test the user was on.</source>
        <translation>用户在测试中属于哪一组。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>A click as yes or no, a count, or an amount of money.</source>
        <translation>是否点击、次数或金额。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>On any scale. Of a yes or no, only the rows that say yes are kept.</source>
        <translation>分制不限。若为是/否，则只保留为“是”的行。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How often, or how many: plays, or a quantity.</source>
        <translation>次数或数量，如播放次数、购买件数。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>What happened, such as a view or a purchase.</source>
        <translation>发生了什么，如浏览或购买。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When it happened.</source>
        <translation>发生的时间。</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Where the time&apos;s column has only the date.</source>
        <translation>用于时间列只有日期的情况。</translation>
    </message>
    <message>
        <source>Item&apos;s labels</source>
        <translation>物品标签</translation>
    </message>
    <message>
        <source>A category, a brand or genres. Several columns can be this.</source>
        <translation>类别、品牌或题材。可以指定多列。</translation>
    </message>
    <message>
        <source>Item&apos;s title</source>
        <translation>物品标题</translation>
    </message>
    <message>
        <source>Shown in place of the item&apos;s id.</source>
        <translation>代替物品 ID 显示。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>How many settings are tried. More find better ones, and take longer.</source>
        <translation>尝试多少组设置。越多结果越好，耗时也越长。</translation>
    </message>
    <message>
        <source>Tick at least one algorithm.</source>
        <translation>请至少勾选一种算法。</translation>
    </message>
    <message>
        <source>The requirement on %1 needs a number.</source>
        <translation>对%1的约束需要一个数值。</translation>
    </message>
    <message>
        <source>This chart</source>
        <translation>此图表</translation>
    </message>
    <message>
        <source>Minimum rating</source>
        <translation>最低评分</translation>
    </message>
    <message>
        <source>Keeps only the rows rated this or more, so none without a rating. Higher leaves fewer rows, of things that people liked.</source>
        <translation>只保留评分不低于此值的行，无评分的行也会去掉。值越高，剩下的行越少，且都是用户喜欢的物品。</translation>
    </message>
    <message>
        <source>Core (fewest rows)</source>
        <translation>k-core（最少行数）</translation>
    </message>
    <message>
        <source>Repeated pairs</source>
        <translation>重复的交互</translation>
    </message>
    <message>
        <source>Which rating a user-item pair keeps if it has several rows.</source>
        <translation>同一用户-物品对有多行时保留哪个评分。</translation>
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
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>This filter</source>
        <translation>此筛选条件</translation>
    </message>
    <message>
        <source>Share of the users</source>
        <translation>用户比例</translation>
    </message>
    <message>
        <source>Keeps a random share of the users, with all their rows. Lower is quicker, and gives every model less to learn from.</source>
        <translation>随机保留一定比例的用户及其全部行。比例越低越快，但各模型可学的数据也越少。</translation>
    </message>
    <message>
        <source>Most rows of a user</source>
        <translation>单个用户最多行数</translation>
    </message>
    <message>
        <source>%1 training row</source>
        <translation>训练集 %1 行</translation>
    </message>
    <message>
        <source>%1 training rows</source>
        <translation>训练集 %1 行</translation>
    </message>
    <message>
        <source>This</source>
        <translation>此项</translation>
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
        <source>%1 hit</source>
        <translation>%1 次命中</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 次命中</translation>
    </message>
    <message>
        <source>“%1” is missing: %2</source>
        <translation>缺少“%1”：%2</translation>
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
        <source>%1 response is too few to tell. Gather at least %2.</source>
        <translation>%1 份答卷太少，无法判断。请至少收集 %2 份。</translation>
    </message>
    <message>
        <source>%1 responses are too few to tell. Gather at least %2.</source>
        <translation>%1 份答卷太少，无法判断。请至少收集 %2 份。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides every random draw. Try another to see how much of a difference is chance.</source>
        <translation>决定所有随机抽样。换一个试试，可看出差异中有多少出于偶然。</translation>
    </message>
    <message>
        <source>Lowest rating of a hit</source>
        <translation>命中的最低评分</translation>
    </message>
    <message>
        <source>Only test rows rated this or more count; training keeps all. Higher is stricter.</source>
        <translation>测试集中只计评分不低于此值的行；训练集全部保留。越高越严格。</translation>
    </message>
    <message>
        <source>Lists may hold what the user has seen, and a later row of a known pair counts as a hit.</source>
        <translation>列表可包含用户见过的物品，已有的用户-物品对再次出现也算命中。</translation>
    </message>
    <message>
        <source>Minimum support</source>
        <translation>最小支持度</translation>
    </message>
    <message>
        <source>Only items with this many training rows can be recommended. Higher keeps obscure items out.</source>
        <translation>只有在训练集中达到此行数的物品才会被推荐。调高可排除冷门物品。</translation>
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
        <source>A cell in row %1 has %2 characters, and Excel holds at most %3. Export as CSV.</source>
        <translation>第 %1 行的某个单元格有 %2 个字符，而 Excel 最多容纳 %3 个。请导出为 CSV。</translation>
    </message>
    <message>
        <source>Correct or delete that line.</source>
        <translation>请更正或删除该行。</translation>
    </message>
    <message>
        <source>How two users&apos; shared items are scaled. Jaccard favours users whose histories are of a like length.</source>
        <translation>两个用户的共同物品如何缩放。Jaccard 偏向历史长度相近的用户。</translation>
    </message>
    <message>
        <source>These figures are for the %1 returning users. The other %2 judged users (%3%) are new, so no model has a row of theirs.</source>
        <translation>这些数字针对 %1 位老用户。其余 %2 位受评用户（%3%）是新用户，任何模型都没有他们的记录。</translation>
    </message>
    <message>
        <source>Outcomes are too rare for Welch&apos;s test, so &quot;%1&quot; is tested with a pooled variance.</source>
        <translation>结果太稀少，不适用 Welch 检验，因此“%1”改用合并方差检验。</translation>
    </message>
    <message>
        <source>%1 user is in two groups: &quot;%2&quot;%3. Each must be in one, or the groups are not apart.</source>
        <translation>有 %1 个用户同时在两个组中：“%2”%3。每个用户只能属于一个组，否则各组并不独立。</translation>
    </message>
    <message>
        <source>%1 is named like a yes or no, but holds other numbers.</source>
        <translation>%1 的名称像是“是/否”列，却含有其他数字。</translation>
    </message>
    <message>
        <source>Say what it is with --columns rating=%1 or --columns rating=none.</source>
        <translation>请用 --columns rating=%1 或 --columns rating=none 说明其含义。</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 你是指“%2”吗？</translation>
    </message>
    <message>
        <source>Every user has more than %1 interactions in the training set. Raise that limit.</source>
        <translation>训练集中每个用户的交互都超过 %1 条。请调高该上限。</translation>
    </message>
    <message>
        <source>The training set has no %1-core: no users and items in it have so many interactions among themselves. Lower the core filter.</source>
        <translation>训练集没有 %1-core：其中没有一组用户和物品彼此间有这么多交互。请调低 k-core。</translation>
    </message>
    <message>
        <source>the archive is locked with a password. Unpack it, and open its file.</source>
        <translation>压缩包有密码保护。请先解压，再打开其中的文件。</translation>
    </message>
    <message>
        <source>this is an old Excel workbook (xls), or a workbook with a password. Save it as xlsx without a password, or as CSV.</source>
        <translation>这是旧版 Excel 工作簿（xls），或带密码的工作簿。请将其另存为不带密码的 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>7z, RAR and LZ4 archives cannot be read. Unpack it, and open its file.</source>
        <translation>无法读取 7z、RAR 和 LZ4 压缩包。请先解压，再打开其中的文件。</translation>
    </message>
    <message>
        <source>this file is in the %1 format, which cannot be read. Export its table as CSV.</source>
        <translation>此文件为 %1 格式，无法读取。请将其中的表导出为 CSV。</translation>
    </message>
    <message>
        <source>of Matrix Market files, only those of real entries in the coordinate format with general symmetry can be read.</source>
        <translation>对于 Matrix Market 文件，只能读取 coordinate 格式、对称性为 general 的实数矩阵。</translation>
    </message>
    <message>
        <source>there is no header, and column %1 could hold ids or times.</source>
        <translation>没有表头，第 %1 列可能是 ID，也可能是时间。</translation>
    </message>
    <message>
        <source>Add a header, or give the columns&apos; numbers as in --columns user=A,item=B,%1=C.</source>
        <translation>请添加表头，或按 --columns user=A,item=B,%1=C 的形式给出各列的序号。</translation>
    </message>
    <message>
        <source>column %1 seems to hold several values with spaces between them. Put the same delimiter between all columns or, if it is one id, add a header.</source>
        <translation>第 %1 列似乎含有以空格分隔的多个值。请在所有列之间使用同一种分隔符；如果它确实是一个 ID，请添加表头。</translation>
    </message>
    <message>
        <source>%1 is empty in every row, and no other column is named like %2. The columns are %3.</source>
        <translation>%1 在每一行都为空，且没有其他名称像%2的列。现有的列：%3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; were kept as two ids. If they are one, write them alike.</source>
        <translation>“%1”和“%2”被当作两个 ID。如果它们是同一个，请统一写法。</translation>
    </message>
    <message>
        <source>in this layout a line holds nothing but an id and items, and &quot;%1&quot; is neither.</source>
        <translation>在此布局中，一行只能包含 ID 和物品，而“%1”两者都不是。</translation>
    </message>
    <message>
        <source>Remove that column, or leave out --layout.</source>
        <translation>请删除该列，或不指定 --layout。</translation>
    </message>
    <message>
        <source>Took each line as a user&apos;s id, followed by that user&apos;s items.</source>
        <translation>已将每一行视为一个用户 ID 及该用户的物品。</translation>
    </message>
    <message>
        <source>Took each line as a basket of items, with the line&apos;s number as its user.</source>
        <translation>已将每一行视为一个购物篮，并以行号作为用户。</translation>
    </message>
    <message>
        <source>Line %1 was taken as a header.</source>
        <translation>第 %1 行被视为表头。</translation>
    </message>
    <message>
        <source>The first number of a line counts its items.</source>
        <translation>每行的第一个数字是该行的物品数。</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; and each line like it as the item of the rows under it, as in the Netflix Prize&apos;s files.</source>
        <translation>已将“%1”及同类的行视为其下各行的物品，与 Netflix Prize 的文件相同。</translation>
    </message>
    <message>
        <source>Took the table as a matrix with a row for each item and a column for each user.</source>
        <translation>已将此表视为矩阵：每行一个物品，每列一个用户。</translation>
    </message>
    <message>
        <source>Took the table as a matrix with a row for each user and a column for each item.</source>
        <translation>已将此表视为矩阵：每行一个用户，每列一个物品。</translation>
    </message>
    <message>
        <source>The users have no ids, and were numbered by their lines.</source>
        <translation>用户没有 ID，已按行号编号。</translation>
    </message>
    <message>
        <source>There is no header, and the items were numbered by their columns.</source>
        <translation>没有表头，物品已按列号编号。</translation>
    </message>
    <message>
        <source>A cell with %1 is no interaction.</source>
        <translation>值为 %1 的单元格不算交互。</translation>
    </message>
    <message>
        <source>%1 Most rows are bad (%2 of %3), so skipping them is no remedy.</source>
        <translation>%1 大多数行都有问题（%3 行中的 %2 行），跳过它们不能解决问题。</translation>
    </message>
    <message>
        <source>Check --delimiter, --layout and --columns, where time=none or rating=none leaves a column out.</source>
        <translation>请检查 --delimiter、--layout 和 --columns；在 --columns 中，time=none 或 rating=none 表示不使用该列。</translation>
    </message>
    <message>
        <source>there is no header, and column 1 only numbers the rows, so it may not be the user.</source>
        <translation>文件没有表头，且第 1 列只是行号，可能不是用户。</translation>
    </message>
    <message>
        <source>Add a header, or give the columns&apos; numbers as in --columns user=2,item=3.</source>
        <translation>请添加表头，或按 --columns user=2,item=3 的形式指定列号。</translation>
    </message>
    <message>
        <source>Line %1 only numbers the columns, and was skipped.</source>
        <translation>第 %1 行只是各列的编号，已跳过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number, nor are most of its cells.</source>
        <translation>%2 中的“%1”不是数字，该列的大多数单元格也不是。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a time, nor are most of its cells.</source>
        <translation>%2 中的“%1”不是时间，该列的大多数单元格也不是。</translation>
    </message>
    <message>
        <source>Correct the column, or read the file without it with --columns %1=none.</source>
        <translation>请更正该列，或用 --columns %1=none 在读取时不使用它。</translation>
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
        <source>each line seems to hold a user&apos;s id, followed by all of that user&apos;s items.</source>
        <translation>每一行似乎是一个用户 ID，后面跟着该用户的全部物品。</translation>
    </message>
    <message>
        <source>each line seems to hold a basket of items, with no user&apos;s id before them.</source>
        <translation>每一行似乎是一个购物篮，前面没有用户 ID。</translation>
    </message>
    <message>
        <source>it has ids such as &quot;%1&quot; where the data has &quot;%2&quot;, so they do not match. Write them alike in both files.</source>
        <translation>其中的 ID 形如“%1”，而数据中为“%2”，因此无法匹配。请在两个文件中使用相同的写法。</translation>
    </message>
    <message>
        <source>User-item pairs that the data has too: %1. They are in the test set, and left out of the training set.</source>
        <translation>数据中也有的用户-物品对：%1 个。它们属于测试集，不计入训练集。</translation>
    </message>
    <message>
        <source>For that, give --encoding utf-16le or utf-16be.</source>
        <translation>若是后者，请指定 --encoding utf-16le 或 utf-16be。</translation>
    </message>
    <message>
        <source>%1 has one date for each user, so it may be the time or a date of birth or of joining.</source>
        <translation>%1 中每个用户只有一个日期，它可能是交互时间，也可能是出生或注册日期。</translation>
    </message>
    <message>
        <source>Say which with --columns time=%1 or --columns time=none.</source>
        <translation>请用 --columns time=%1 或 --columns time=none 指明。</translation>
    </message>
    <message>
        <source>Pooled recall</source>
        <translation>总体召回率</translation>
    </message>
    <message>
        <source>Accuracy: pooled recall at %1</source>
        <translation>准确性：前 %1 项的总体召回率</translation>
    </message>
    <message>
        <source>The share of all test interactions that were recommended, so that active users count more.</source>
        <translation>所有测试交互中被推荐到的比例，活跃用户的权重更大。</translation>
    </message>
    <message>
        <source>The share of a user&apos;s test items that their list holds, averaged over users, as most papers report it.</source>
        <translation>用户的测试物品中出现在其列表里的比例，再对用户取平均，即多数论文报告的召回率。</translation>
    </message>
    <message>
        <source>Common taste</source>
        <translation>共同偏好</translation>
    </message>
    <message>
        <source>What every user&apos;s first factor starts from, so that it learns the items&apos; popularity. More gives more popular lists. Auto is 0, or 1 where users or items average two interactions or fewer.</source>
        <translation>每个用户第一个隐因子的初始值，用于学习物品的流行度。越大，列表越偏热门。“自动”为 0；当用户或物品的平均交互不超过两条时为 1。</translation>
    </message>
    <message>
        <source>How hard every score is pulled towards 0. More gives more popular lists. Auto is 35 times the density of the training set, and at most 0.5.</source>
        <translation>把所有得分拉向 0 的力度。越大，列表越偏热门。“自动”为训练集密度的 35 倍，最大 0.5。</translation>
    </message>
    <message>
        <source>Negatives by popularity</source>
        <translation>按流行度采样的比例</translation>
    </message>
    <message>
        <source>The share of negatives that are drawn by popularity, and not evenly. More gives less popular lists. Auto is 1, and less where users or items average under six interactions.</source>
        <translation>按流行度而非均匀抽取的负样本比例。越大，列表越不偏热门。“自动”为 1；当用户或物品的平均交互少于六条时会更小。</translation>
    </message>
    <message>
        <source>%1 Auto is 0.02, and up to 0.1 on sparse data.</source>
        <translation>%1“自动”为 0.02，在稀疏数据上最大为 0.1。</translation>
    </message>
    <message>
        <source>%1 of the %2 nearest users put it above their own mean</source>
        <translation>%2 个近邻用户中有 %1 个给它的评分高于各自的均值</translation>
    </message>
    <message>
        <source>%1 similar user has it</source>
        <translation>%1 个相似用户交互过</translation>
    </message>
    <message>
        <source>%1 similar users have it</source>
        <translation>%1 个相似用户交互过</translation>
    </message>
    <message>
        <source>Its file is missing or cannot be used. The Compare page and the command line say why.</source>
        <translation>它的文件缺失或无法使用。原因见“对比”页或命令行输出。</translation>
    </message>
    <message>
        <source>The verdict depends on whether a user&apos;s outcome is the sum or the mean of their rows, and the name %1 does not say which is meant. Choose the sum for an amount, and the mean for a rate.</source>
        <translation>结论取决于用户的结果取各行之和还是均值，而列名 %1 没有说明是哪一种。金额等数量请选总和，比率请选均值。</translation>
    </message>
    <message>
        <source>Give --outcome sum or --outcome mean.</source>
        <translation>请指定 --outcome sum 或 --outcome mean。</translation>
    </message>
    <message>
        <source>%1 That is from the training set, and the test set stays whole.</source>
        <translation>%1这些只从训练集中移除，测试集保持完整。</translation>
    </message>
    <message>
        <source>Under a split by time, the core filter and the limit on a user&apos;s rows apply to the training set alone. It keeps %1 users, %2 items and %3 pairs.</source>
        <translation>按时间划分时，k-core 和用户行数上限仅作用于训练集。训练集保留 %1 个用户、%2 个物品和 %3 个用户–物品对。</translation>
    </message>
    <message>
        <source>The test set stays whole, and what they drop is new in it. The other counts here are of all the data, filtered as for exported lists.</source>
        <translation>测试集保持完整，被剔除的用户和物品在其中算作新用户和新物品。此处的其他计数针对全部数据，筛选方式与导出列表时相同。</translation>
    </message>
    <message>
        <source>Choose the event that you want to predict as the target.</source>
        <translation>请把想要预测的事件选为目标。</translation>
    </message>
    <message>
        <source>Every rating in the training set is %1, and so is every prediction. RMSE and MAE then say nothing about the model.</source>
        <translation>训练集中的评分都是 %1，因此预测也都是这个值。此时 RMSE 和 MAE 不能说明模型的好坏。</translation>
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
        <source>the target “%1”</source>
        <translation>目标“%1”</translation>
    </message>
    <message>
        <source>the category attribute “%1”</source>
        <translation>类别属性“%1”</translation>
    </message>
    <message>
        <source>the minimum rating</source>
        <translation>最低评分</translation>
    </message>
    <message>
        <source>the lowest relevant rating</source>
        <translation>最低相关评分</translation>
    </message>
    <message>
        <source>the first date</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>the last date</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Drops users and items with fewer rows than this, again and again until none is left to drop. Higher leaves denser data, on which every model looks better. Under the split By time, it applies to the training set alone.</source>
        <translation>反复剔除行数少于此值的用户和物品，直到无可剔除。值越高数据越稠密，所有模型都会显得更好。按时间划分时，它仅作用于训练集。</translation>
    </message>
    <message>
        <source>Drops the users who have more rows than this, as robots do. Under the split By time, it applies to the training set alone.</source>
        <translation>剔除行数超过此值的用户，例如爬虫。按时间划分时，它仅作用于训练集。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 is mostly empty or always the same, so it gives no times after all.</source>
        <translation>%1 大多为空或始终相同，因此最终未用作时间。</translation>
    </message>
    <message>
        <source>Give it with --date-order %1 or, if the column is not the time, give --columns time=none.</source>
        <translation>请用 --date-order %1 指定；若该列不是时间，请指定 --columns time=none。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AbPlanView</name>
    <message>
        <source>Export the groups&apos; lists…</source>
        <translation>导出各组的列表…</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>盐值</translation>
    </message>
    <message>
        <source>A user&apos;s group is a hash of this and their id. Keep it for one test, and change it for the next.</source>
        <translation>用户的分组由此值与用户 ID 的哈希决定。同一次测试中保持不变，下次测试再更换。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>The lists learn from all rows. Without a deviation, the outcome is a yes or no for each user.</source>
        <translation>列表用全部交互记录训练。不填标准差时，每个用户的结果视为是/否。</translation>
    </message>
    <message>
        <source>Change of the salt</source>
        <translation>更改盐值</translation>
    </message>
    <message>
        <source>Choice of the test&apos;s runs</source>
        <translation>选择参与测试的方案</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Who gets which run</source>
        <translation>各组使用的方案</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组别</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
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
        <source>Lift to be seen</source>
        <translation>要检出的提升</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>The smallest group has %1, which is enough.</source>
        <translation>最小的组有 %1 人，已足够。</translation>
    </message>
    <message>
        <source>The smallest group has %1, which is too few.</source>
        <translation>最小的组有 %1 人，还不够。</translation>
    </message>
    <message>
        <source>To see a lift of %1, each group needs %2 users. %3</source>
        <translation>要检测出 %1 的提升，每组需要 %2 个用户。%3</translation>
    </message>
    <message>
        <source>The smallest group</source>
        <translation>最小的组</translation>
    </message>
    <message>
        <source>A/B lists</source>
        <translation>A/B 列表</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Tick the pinned runs to test. The baseline is the control</source>
        <translation>勾选要测试的已固定方案。基线即对照组</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AbResultView</name>
    <message>
        <source>Change how it is read…</source>
        <translation>更改读取方式…</translation>
    </message>
    <message>
        <source>A user&apos;s outcome</source>
        <translation>单个用户的结果</translation>
    </message>
    <message>
        <source>Open a log of outcomes…</source>
        <translation>打开结果日志…</translation>
    </message>
    <message>
        <source>The mean of their rows</source>
        <translation>各行的均值</translation>
    </message>
    <message>
        <source>For clicks on what was shown: their click rate.</source>
        <translation>适用于对曝光内容的点击，即点击率。</translation>
    </message>
    <message>
        <source>The sum of their rows</source>
        <translation>各行的总和</translation>
    </message>
    <message>
        <source>For money: what they spent in all.</source>
        <translation>适用于金额，即消费总额。</translation>
    </message>
    <message>
        <source>Choice of a user&apos;s outcome</source>
        <translation>选择单个用户的结果</translation>
    </message>
    <message>
        <source>Open a log: group, user and outcome</source>
        <translation>打开日志：组、用户和结果</translation>
    </message>
    <message>
        <source>Opening of a log</source>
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
    <message>
        <source>Mean outcome by group</source>
        <translation>各组的平均结果</translation>
    </message>
    <message>
        <source>This appears once a log is open.</source>
        <translation>打开日志后在此显示。</translation>
    </message>
    <message>
        <source>Control group</source>
        <translation>对照组</translation>
    </message>
    <message>
        <source>Each user counts once, however many rows they have. Those who did nothing need a row too, with 0.</source>
        <translation>每个用户无论有多少行都只计一次。没有任何行为的用户也需要一行，记为 0。</translation>
    </message>
    <message>
        <source>Choice of the control group</source>
        <translation>选择对照组</translation>
    </message>
    <message>
        <source>Sum or mean?</source>
        <translation>总和还是均值？</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AttachmentForm</name>
    <message>
        <source>Item file</source>
        <translation>物品文件</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>ID 列</translation>
    </message>
    <message>
        <source>Its title</source>
        <translation>标题列</translation>
    </message>
    <message>
        <source>Its labels</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>文本列</translation>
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
        <source>As found</source>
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
        <source>Give it the lowest rating (a nuke)</source>
        <translation>给它最低评分（打压攻击）</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Target item</source>
        <translation>目标物品</translation>
    </message>
    <message>
        <source>A simulation: synthetic users join a copy of the first fold&apos;s training rows. Your data is not changed.</source>
        <translation>这是模拟：合成用户会加入第一折训练集的副本，你的数据不会改变。</translation>
    </message>
    <message>
        <source>Choice of a push or a nuke</source>
        <translation>选择推高或打压</translation>
    </message>
    <message>
        <source>Choice of the target</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>Click a run to see its lists.</source>
        <translation>点击方案可查看其列表。</translation>
    </message>
    <message>
        <source>Lists under %1</source>
        <translation>%1 下的列表</translation>
    </message>
    <message>
        <source>No list gains or loses the target.</source>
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
        <source>All common ones</source>
        <translation>所有常见属性</translation>
    </message>
    <message>
        <source>Choice of the attributes</source>
        <translation>选择属性</translation>
    </message>
</context>
<context>
    <name>recscope::ui::AttributesView</name>
    <message>
        <source>The list has what users with the same values have. To change which attributes count, and how, choose Demographic on the Tune page.</source>
        <translation>列表来自属性值相同的用户所交互的物品。要更改使用哪些属性及如何使用，请在“调参”页选择“人口统计”。</translation>
    </message>
    <message>
        <source>What is known of them</source>
        <translation>该用户的已知信息</translation>
    </message>
    <message>
        <source>What each value favours</source>
        <translation>各取值偏好的物品</translation>
    </message>
    <message>
        <source>Not known</source>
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
        <source>95% interval %1 to %2</source>
        <translation>95% 置信区间 %1 至 %2</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ColdStartPage</name>
    <message>
        <source>A new user</source>
        <translation>新用户</translation>
    </message>
    <message>
        <source>A list for someone who has no rows.</source>
        <translation>为没有交互记录的人生成列表。</translation>
    </message>
    <message>
        <source>A new item</source>
        <translation>新物品</translation>
    </message>
    <message>
        <source>Where an item would stand, from its text alone.</source>
        <translation>仅凭文本，看一个物品会排在哪里。</translation>
    </message>
    <message>
        <source>A new site</source>
        <translation>新网站</translation>
    </message>
    <message>
        <source>Similar items and your own tags, which need no interactions.</source>
        <translation>相似物品和你自己的标签，无需交互记录。</translation>
    </message>
    <message>
        <source>How soon does it pay?</source>
        <translation>多快见效？</translation>
    </message>
    <message>
        <source>Accuracy against the rows known of a user.</source>
        <translation>准确性随用户已知行数的变化。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>By what is known of the person.</source>
        <translation>根据此人的已知信息。</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>引导问答</translation>
    </message>
    <message>
        <source>By their answers to a few questions.</source>
        <translation>根据此人对几个问题的回答。</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>By items that they choose.</source>
        <translation>根据此人挑选的物品。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ComparePage</name>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>评判指标</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>The runs&apos; figures, and what can be concluded.</source>
        <translation>各方案的指标及可得出的结论。</translation>
    </message>
    <message>
        <source>Trade-off and search</source>
        <translation>权衡与搜索</translation>
    </message>
    <message>
        <source>Two metrics over all runs, and the search for the best settings.</source>
        <translation>所有方案在两个指标上的表现，以及最佳设置的搜索。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分群</translation>
    </message>
    <message>
        <source>Results by kind of user, by kind of item, and by period.</source>
        <translation>按用户类型、物品类型和时段查看结果。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>How evenly items are shown, and how far lists overlap.</source>
        <translation>物品曝光的均匀程度，以及列表间的重叠程度。</translation>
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
        <source>Published</source>
        <translation>文献值</translation>
    </message>
    <message>
        <source>A source&apos;s figures beside the measured ones.</source>
        <translation>文献中的结果与实测结果并列。</translation>
    </message>
    <message>
        <source>Choice of the baseline</source>
        <translation>选择基线</translation>
    </message>
    <message>
        <source>Choice of the metric to judge by</source>
        <translation>选择评判指标</translation>
    </message>
    <message>
        <source>Choice of the metrics</source>
        <translation>选择指标</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>recscope::ui::DataPage</name>
    <message>
        <source>There are no interactions yet. The items are on the Cold start page.</source>
        <translation>还没有交互记录。物品可在“冷启动”页查看。</translation>
    </message>
    <message>
        <source>The filters leave no rows. Loosen them.</source>
        <translation>筛选后没有剩余的行。请放宽条件。</translation>
    </message>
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
        <source>median rows: %1</source>
        <translation>行数中位数：%1</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Find by id, title or label</source>
        <translation>按 ID、标题或标签查找</translation>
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
        <source>Users with at least one row after the filters.</source>
        <translation>筛选后至少有一行的用户。</translation>
    </message>
    <message>
        <source>Items with at least one row after the filters: the catalogue.</source>
        <translation>筛选后至少有一行的物品，即物品库。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>User-item pairs, after repeats are merged and the filters applied.</source>
        <translation>合并重复并筛选后的用户-物品对。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of all user-item pairs that have a row. Denser data is easier to learn from.</source>
        <translation>所有用户-物品对中有交互记录的比例。数据越稠密越容易学习。</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>Over the rows that have a rating.</source>
        <translation>只统计有评分的行。</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>时间跨度</translation>
    </message>
    <message>
        <source>From the earliest row to the latest.</source>
        <translation>从最早的一行到最晚的一行。</translation>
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
        <source>no times</source>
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
        <source>Change of %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Pinning of a run</source>
        <translation>固定方案</translation>
    </message>
    <message>
        <source>Load of a run</source>
        <translation>载入方案</translation>
    </message>
    <message>
        <source>In the report</source>
        <translation>写入报告</translation>
    </message>
    <message>
        <source>Choice of the report&apos;s sections</source>
        <translation>选择报告章节</translation>
    </message>
    <message>
        <source>This data cannot serve these settings, so they were dropped: %1.</source>
        <translation>此数据无法支持以下设置，已将其取消：%1。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::DownloadDialog</name>
    <message>
        <source>Data set to get</source>
        <translation>要获取的数据集</translation>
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
        <source>Open a zip file that I have…</source>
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
        <source>It will be kept as %1.</source>
        <translation>将保存为 %1。</translation>
    </message>
    <message>
        <source>%1 You can also download the zip file in a browser, and open that.</source>
        <translation>%1也可以用浏览器下载 zip 文件后再打开。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::EpochCharts</name>
    <message>
        <source>Training did not get through one epoch.</source>
        <translation>训练未能完成一轮。</translation>
    </message>
    <message>
        <source>First stage: %1</source>
        <translation>第一阶段：%1</translation>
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
        <source>It starts with this one&apos;s runs.</source>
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
        <source>Removal of an experiment</source>
        <translation>移除实验</translation>
    </message>
    <message>
        <source>Has its own split</source>
        <translation>使用单独的划分</translation>
    </message>
    <message>
        <source>Change of the experiment&apos;s split</source>
        <translation>更改实验的划分</translation>
    </message>
    <message>
        <source>Has its own list length</source>
        <translation>使用单独的列表长度</translation>
    </message>
    <message>
        <source>Change of the experiment&apos;s list length</source>
        <translation>更改实验的列表长度</translation>
    </message>
    <message>
        <source>The top bar then changes it for this experiment alone.</source>
        <translation>此后在顶栏所做的更改只作用于本实验。</translation>
    </message>
    <message>
        <source>Addition of an experiment</source>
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
        <source>Renaming of an experiment</source>
        <translation>重命名实验</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ExplainPage</name>
    <message>
        <source>Edit of a history</source>
        <translation>编辑历史</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FieldPage</name>
    <message>
        <source>Replay over time</source>
        <translation>按时间回放</translation>
    </message>
    <message>
        <source>Each period judged by a model of all earlier rows.</source>
        <translation>每个时段都用此前全部记录训练的模型来评估。</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>鲁棒性</translation>
    </message>
    <message>
        <source>How far fake profiles move an item.</source>
        <translation>虚假用户对物品排名的影响有多大。</translation>
    </message>
    <message>
        <source>Blind survey</source>
        <translation>盲测问卷</translation>
    </message>
    <message>
        <source>What people say of two lists whose makers they do not know.</source>
        <translation>人们对两个不知来源的列表有何评价。</translation>
    </message>
    <message>
        <source>A/B plan</source>
        <translation>A/B 计划</translation>
    </message>
    <message>
        <source>Who gets which run, and how many users a test needs.</source>
        <translation>谁使用哪个方案，以及测试需要多少用户。</translation>
    </message>
    <message>
        <source>A/B outcomes</source>
        <translation>A/B 结果</translation>
    </message>
    <message>
        <source>What the groups did.</source>
        <translation>各组的实际表现。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FieldView</name>
    <message>
        <source>Change of %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Planned shares, the control&apos;s first</source>
        <translation>计划占比，对照组在前</translation>
    </message>
    <message>
        <source>equal, or as in 90, 10</source>
        <translation>均分，或如 90, 10</translation>
    </message>
    <message>
        <source>Change of the shares</source>
        <translation>更改占比</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>There is nothing to show.</source>
        <translation>没有可显示的内容。</translation>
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
        <source>%1 × %2 mm, as vectors</source>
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
        <source>SVG and PDF are vectors, and have no resolution.</source>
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
        <source>Open a study, ratings or an archive</source>
        <translation>打开研究、评分文件或压缩包</translation>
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
        <source>Export the rows and their spli&amp;t…</source>
        <translation>导出交互记录及其划分(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose the study&apos;s data</source>
        <translation>选择研究的数据</translation>
    </message>
    <message>
        <source>Choose the test rows of %1</source>
        <translation>选择 %1 的测试集</translation>
    </message>
    <message>
        <source>Choose where the rows&apos; folder goes</source>
        <translation>选择导出文件夹的存放位置</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export the lists as &amp;judged…</source>
        <translation>导出评估时的列表(&amp;J)…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::FilterPanel</name>
    <message>
        <source>Taste is measured in</source>
        <translation>口味的衡量依据</translation>
    </message>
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
        <source>The item attribute that satisfaction and re-ranking take as categories.</source>
        <translation>满意度和重排以哪个物品属性作为类别。</translation>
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
        <source>What the import decided</source>
        <translation>导入时的自动判断</translation>
    </message>
    <message>
        <source>Change of the minimum rating</source>
        <translation>更改最低评分</translation>
    </message>
    <message>
        <source>Change of the core filter</source>
        <translation>更改 k-core 筛选</translation>
    </message>
    <message>
        <source>Change of repeated pairs</source>
        <translation>更改重复交互的处理</translation>
    </message>
    <message>
        <source>Change of the categories</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>Nothing: it knows this layout.</source>
        <translation>无：这是已知的格式。</translation>
    </message>
    <message>
        <source>No pair is repeated.</source>
        <translation>没有重复的交互。</translation>
    </message>
    <message>
        <source>Rows merged away: %1.</source>
        <translation>合并掉的行数：%1。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::HealthView</name>
    <message>
        <source>Data health</source>
        <translation>数据体检</translation>
    </message>
    <message>
        <source>What bears on the figures, under the present filters and split. Undo takes a remedy back.</source>
        <translation>在当前筛选和划分下会影响指标的因素。所做的修正可以撤销。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing odd was found.</source>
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
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The first rows. The box over each column says what it is taken as.</source>
        <translation>以下是前几行。每列上方的选框表示该列的用途。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 users, %2 items and %3 pairs</source>
        <translation>%1 个用户、%2 个物品、%3 个用户-物品对</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>正在读取整个文件…</translation>
    </message>
    <message>
        <source>%1 If so, choose that under Layout.</source>
        <translation>%1 若是如此，请在“布局”中选择相应的一项。</translation>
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
        <source>A question needs 20 users whom it divides, and a depth of 1 or more.</source>
        <translation>提问需要有 20 个可被该问题区分的用户，且深度至少为 1。</translation>
    </message>
    <message>
        <source>Training users who answer alike: %1.</source>
        <translation>回答相同的训练用户数：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Before any answer, the list is the most popular items.</source>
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
        <source>The interview&apos;s tree</source>
        <translation>引导问答树</translation>
    </message>
    <message>
        <source>%1. Open a row to go there</source>
        <translation>%1。打开某行即可跳转</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ItemPicker</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Find by title or id, and press Enter for the first</source>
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
        <source>Its nearest items</source>
        <translation>最相近的物品</translation>
    </message>
    <message>
        <source>No training row links it to another item.</source>
        <translation>训练集中没有记录把它与其他物品关联起来。</translation>
    </message>
    <message>
        <source>It is on nobody&apos;s list.</source>
        <translation>它不在任何人的列表中。</translation>
    </message>
    <message>
        <source>Who is shown it</source>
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
        <source>By the cosine of their users, since %1 does not compare items</source>
        <translation>%1 不比较物品，故按物品用户的余弦相似度</translation>
    </message>
    <message>
        <source>As %1 sees them, whatever k is</source>
        <translation>按 %1 的计算，与 k 无关</translation>
    </message>
    <message>
        <source>As %1 sees them</source>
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
        <source>&amp;Metrics and methods</source>
        <translation>指标与方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About RecScope</source>
        <translation>关于 RecScope(&amp;A)</translation>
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
        <source>Setting of a figure</source>
        <translation>设置图表</translation>
    </message>
    <message>
        <source>Copied the command that measures this run on the test rows</source>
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
        <source>C&amp;ancel the work</source>
        <translation>取消任务(&amp;A)</translation>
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
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when RecScope next starts</source>
        <translation>语言将在 RecScope 下次启动时切换</translation>
    </message>
</context>
<context>
    <name>recscope::ui::MeasuringView</name>
    <message>
        <source>Measuring…</source>
        <translation>正在评测…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ModelPage</name>
    <message>
        <source>Move of the cut</source>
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
        <source>Its keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>TF-IDF: higher for a word that is frequent here, and rare among the items.</source>
        <translation>TF-IDF：一个词在此处越常见、在所有物品中越少见，值越高。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>How many items have the word.</source>
        <translation>含有该词的物品数。</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>Its topics</source>
        <translation>所属主题</translation>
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
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>No shared word</source>
        <translation>没有共有词</translation>
    </message>
    <message>
        <source>Shared words: %1</source>
        <translation>共有词：%1</translation>
    </message>
    <message>
        <source>The items most like it</source>
        <translation>与它最相似的物品</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>共有词</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Who would get it</source>
        <translation>会推荐给谁</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Where it would stand on their list.</source>
        <translation>它在该用户列表中会排第几。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Placed by</source>
        <translation>排位依据</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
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
        <source>With commas between them</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Try the text of an item</source>
        <translation>试用某个物品的文本</translation>
    </message>
    <message>
        <source>The item is not added to the data, and nothing is fitted again for it.</source>
        <translation>该物品不会加入数据，也不会为它重新拟合。</translation>
    </message>
    <message>
        <source>Finding the topics…</source>
        <translation>正在提取主题…</translation>
    </message>
    <message>
        <source>Topics need words that two items have.</source>
        <translation>提取主题需要至少两个物品共有的词。</translation>
    </message>
    <message>
        <source>Type a title and a description. %1</source>
        <translation>请输入标题和描述。%1</translation>
    </message>
    <message>
        <source>No word of it tells anything yet.</source>
        <translation>还没有能提供信息的词。</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>依据 %1</translation>
    </message>
    <message>
        <source>No item is like it.</source>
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
        <source>It would be on nobody&apos;s list.</source>
        <translation>它不会进入任何人的列表。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::NewUserView</name>
    <message>
        <source>The new user&apos;s list</source>
        <translation>新用户的推荐列表</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Add a user file…</source>
        <translation>添加用户文件…</translation>
    </message>
    <message>
        <source>By %1, which has learnt from all rows</source>
        <translation>由 %1 推荐，已用全部交互记录训练</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>依据 %1</translation>
    </message>
    <message>
        <source>There is no list to show.</source>
        <translation>没有可显示的列表。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::OutcomeDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Event that counts</source>
        <translation>计入的事件</translation>
    </message>
    <message>
        <source>any row</source>
        <translation>任意行</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>In a log of events, such as purchase. Its rows count with their outcome, or as 1 without such a column, and all others as 0.</source>
        <translation>用于事件日志，例如 purchase。该事件的行按其结果值计，没有结果列则计为 1，其余各行计为 0。</translation>
    </message>
    <message>
        <source>The first rows. The box over each column says what it is taken as.</source>
        <translation>以下是前几行。每列上方的选框表示该列的用途。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 groups. %2</source>
        <translation>共 %1 组。%2</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>正在读取整个文件…</translation>
    </message>
</context>
<context>
    <name>recscope::ui::OverviewView</name>
    <message>
        <source>Measuring…</source>
        <translation>正在评测…</translation>
    </message>
    <message>
        <source>%1 needs a model that predicts ratings.</source>
        <translation>%1需要能预测评分的模型。</translation>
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
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Draw the curves along %1</source>
        <translation>以%1为横轴绘制曲线</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not taken. Allowed: %2.</source>
        <translation>未采用“%1”。允许的值：%2。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::PickList</name>
    <message>
        <source>Find an item, and press Enter to pick the first</source>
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
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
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
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Click an item to pick it, and again to take it back</source>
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
        <source>Choice of the baseline</source>
        <translation>选择基线</translation>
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
        <source>Removal of a pinned run</source>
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
        <source>Renaming of a run</source>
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
        <source>Here are two lists for you. Tick what you knew already, and what you would try.</source>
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
        <source>How far do you trust these recommendations?</source>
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
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8 或按标记</translation>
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
        <source>As found</source>
        <translation>自动识别</translation>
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
        <source>Bar</source>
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
        <source>First line</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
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
        <source>as found</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Skip bad rows, and count them</source>
        <translation>跳过错误行并计数</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>识别为：%1</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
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
        <source>Usually each interaction has a row. A matrix has a row for each user and a column for each item. A line may also hold a user&apos;s id and all of that user&apos;s items, or a basket of items with no id.</source>
        <translation>通常每条交互记录占一行。矩阵则是每行一个用户、每列一个物品。一行也可以是一个用户 ID 及该用户的全部物品，或是一个没有 ID 的购物篮。</translation>
    </message>
    <message>
        <source>The rating that means “not rated”, or the word none. Unless you say, it is 0 where that is both the lowest and the commonest, or else a code outside the scale, such as -1.</source>
        <translation>表示“未评分”的分值，或填 none。若不指定，则当 0 既是最低分又最常见时取 0，否则取评分范围之外的代码，如 -1。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::Recovery</name>
    <message>
        <source>Unsaved changes would not survive a crash, so save the study soon. %1</source>
        <translation>程序一旦崩溃，未保存的更改将会丢失，请尽快保存研究。%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::ReplayView</name>
    <message>
        <source>Judge by</source>
        <translation>评判指标</translation>
    </message>
    <message>
        <source>Whose lists</source>
        <translation>评估对象</translation>
    </message>
    <message>
        <source>Returning users</source>
        <translation>老用户</translation>
    </message>
    <message>
        <source>Those with an earlier row. New users can be most of a period, and hide every difference.</source>
        <translation>此前有过记录的用户。新用户可能占一个时段的大多数，从而掩盖所有差异。</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>所有用户</translation>
    </message>
    <message>
        <source>Everyone with a row in the period.</source>
        <translation>该时段内有记录的所有人。</translation>
    </message>
    <message>
        <source>The rows are replayed in order of time, whatever the split. No model sees a row of its period, or a later one.</source>
        <translation>无论如何划分，记录都按时间顺序回放。模型看不到所在时段及之后的记录。</translation>
    </message>
    <message>
        <source>Choice of the metric to judge by</source>
        <translation>选择评判指标</translation>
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
        <source>More for this experiment</source>
        <translation>本实验的附加内容</translation>
    </message>
    <message>
        <source>Change of the title</source>
        <translation>更改标题</translation>
    </message>
    <message>
        <source>Choice of the paper</source>
        <translation>选择纸张</translation>
    </message>
    <message>
        <source>Change of “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Choice of the report&apos;s sections</source>
        <translation>选择报告章节</translation>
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
        <source>Measuring what the report needs…</source>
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
        <source>The model&apos;s own order.</source>
        <translation>模型的原始顺序。</translation>
    </message>
    <message>
        <source>File of lists</source>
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
        <source>Choice of a preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Choice of the curves&apos; axis</source>
        <translation>选择曲线的横轴</translation>
    </message>
    <message>
        <source>Choice of the algorithm</source>
        <translation>选择算法</translation>
    </message>
    <message>
        <source>Open lists: user, item, and a rank or a score</source>
        <translation>打开列表：用户、物品，以及排名或得分</translation>
    </message>
    <message>
        <source>Choice of a file of lists</source>
        <translation>选择列表文件</translation>
    </message>
    <message>
        <source>Choice of the re-ranker</source>
        <translation>选择重排器</translation>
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
    <message>
        <source>&quot;%1&quot; is used in its place.</source>
        <translation>已改用“%1”。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SearchForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Best in</source>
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
        <source>The model&apos;s own order.</source>
        <translation>模型的原始顺序。</translation>
    </message>
    <message>
        <source>Add a requirement</source>
        <translation>添加约束</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Required metric</source>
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
        <source>Remove the requirement</source>
        <translation>移除此约束</translation>
    </message>
    <message>
        <source>The lowest wins.</source>
        <translation>最低者胜出。</translation>
    </message>
    <message>
        <source>The highest wins.</source>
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
        <source>Trials are judged on a validation part of the training rows. Only the winner meets the test rows.</source>
        <translation>各次试验在从训练集分出的验证集上评估，只有胜出者才用测试集评估。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SearchView</name>
    <message>
        <source>Load it</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Pinning of a run</source>
        <translation>固定方案</translation>
    </message>
    <message>
        <source>Search&apos;s best %1</source>
        <translation>搜索最佳 %1</translation>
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
    <message>
        <source>In search of %1, the best first.</source>
        <translation>搜索目标：%1。最佳者在前。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SegmentsView</name>
    <message>
        <source>Divide by</source>
        <translation>分群依据</translation>
    </message>
    <message>
        <source>Run in the chart</source>
        <translation>图中的方案</translation>
    </message>
    <message>
        <source>Click a segment to see its users, those who gained and lost most first.</source>
        <translation>点击分群可查看其用户，得失最大的排在前面。</translation>
    </message>
    <message>
        <source>On the first fold. </source>
        <translation>基于第一折。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SelectionForm</name>
    <message>
        <source>First day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Choice of the events</source>
        <translation>选择事件</translation>
    </message>
    <message>
        <source>Change of the share of users</source>
        <translation>更改用户比例</translation>
    </message>
    <message>
        <source>Change of the most rows of a user</source>
        <translation>更改单个用户最多行数</translation>
    </message>
    <message>
        <source>As in 2021-04-30, or 2021-04-30 18:00, in UTC. That day is kept too.</source>
        <translation>格式如 2021-04-30 或 2021-04-30 18:00，按 UTC 计。含当天。</translation>
    </message>
    <message>
        <source>Change of the dates</source>
        <translation>更改日期</translation>
    </message>
    <message>
        <source>%1 by event</source>
        <translation>按事件 %1 行</translation>
    </message>
    <message>
        <source>%1 by date</source>
        <translation>按日期 %1 行</translation>
    </message>
    <message>
        <source>%1 by the share</source>
        <translation>按比例 %1 行</translation>
    </message>
    <message>
        <source>%1 of very active users</source>
        <translation>过于活跃的用户 %1 行</translation>
    </message>
    <message>
        <source>These remove nothing.</source>
        <translation>这些条件未去掉任何行。</translation>
    </message>
    <message>
        <source>Rows removed: %1.</source>
        <translation>已去掉：%1。</translation>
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
        <source>The marked tags are not offered for their items again.</source>
        <translation>不再为相应物品建议所选标签。</translation>
    </message>
    <message>
        <source>Items like %1</source>
        <translation>与 %1 相似的物品</translation>
    </message>
    <message>
        <source>Reading the items&apos; words…</source>
        <translation>正在读取物品的文本…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>共有词</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>It has no telling word that another item has, or the filters have dropped it. A tag can link it.</source>
        <translation>它与其他物品没有共同的特征词，或已被筛除。加上标签可建立关联。</translation>
    </message>
    <message>
        <source>Like %1; %2</source>
        <translation>类似 %1；%2</translation>
    </message>
    <message>
        <source>Suggested tags</source>
        <translation>建议的标签</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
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
        <source>The summed similarity of the nearest items that have the tag.</source>
        <translation>带有该标签的近邻物品的相似度之和。</translation>
    </message>
    <message>
        <source>Tag a few items, and their tags are suggested for items like them.</source>
        <translation>先给几个物品打标签，这些标签就会被建议给相似的物品。</translation>
    </message>
    <message>
        <source>No item is near enough to a tagged one.</source>
        <translation>没有物品与已打标签的物品足够相近。</translation>
    </message>
    <message>
        <source>Acceptance of tags</source>
        <translation>接受标签</translation>
    </message>
    <message>
        <source>Rejection of tags</source>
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
        <source>Event to predict</source>
        <translation>要预测的事件</translation>
    </message>
    <message>
        <source>Choice of the split</source>
        <translation>选择划分</translation>
    </message>
    <message>
        <source>Change of the split</source>
        <translation>更改划分</translation>
    </message>
    <message>
        <source>Change of the seed</source>
        <translation>更改随机种子</translation>
    </message>
    <message>
        <source>Change of the lowest rating of a hit</source>
        <translation>更改命中的最低评分</translation>
    </message>
    <message>
        <source>Change of the minimum support</source>
        <translation>更改最小支持度</translation>
    </message>
    <message>
        <source>Choice of the event to predict</source>
        <translation>选择要预测的事件</translation>
    </message>
    <message>
        <source>Change of repeats</source>
        <translation>更改重复设置</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>任意事件</translation>
    </message>
</context>
<context>
    <name>recscope::ui::StandInFields</name>
    <message>
        <source>Where there are no rows</source>
        <translation>没有交互记录时</translation>
    </message>
    <message>
        <source>%1 To use other settings, pin a run that has them.</source>
        <translation>%1要使用其他设置，请固定一个采用这些设置的方案。</translation>
    </message>
    <message>
        <source>Choice of a stand-in</source>
        <translation>选择替补模型</translation>
    </message>
    <message>
        <source>No stand-in</source>
        <translation>无替补模型</translation>
    </message>
    <message>
        <source>The most popular items fill the places that the model leaves open.</source>
        <translation>模型留下的空位由最热门的物品补足。</translation>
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
        <source>%1 dense</source>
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
        <source>The study has changes that are not saved.</source>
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
        <source>Responses are kept in a file beside the study, so that must be saved first.</source>
        <translation>答卷存放在研究文件旁的文件中，因此需要先保存研究。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Start of a survey</source>
        <translation>开始问卷</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>已在别处更改</translation>
    </message>
    <message>
        <source>%1 has been changed since this window read it. Overwriting discards those changes.</source>
        <translation>%1 在本窗口读取之后已被更改。覆盖会丢弃这些更改。</translation>
    </message>
    <message>
        <source>%1 has been changed since this window saved it, so what you saved may now be only in this window.</source>
        <translation>%1 在本窗口保存之后已被更改，因此您保存的内容可能只存在于本窗口中。</translation>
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
        <source>The study was not saved: its name must end in .toml, or it would be taken for data.</source>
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
        <source>RecScope ended on %1 with changes that were not saved, in your work on “%2”.</source>
        <translation>RecScope 于 %1 退出时，对“%2”的研究还有更改尚未保存。</translation>
    </message>
    <message>
        <source>This is not the data that the study was written for: its checksum differs. Every figure is computed again, but notes and published figures may speak of the other data.</source>
        <translation>这不是该研究原本使用的数据：校验和不同。所有指标都会重新计算，但备注和文献值可能针对原数据。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SubjectList</name>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>This run&apos;s %1 for the user, less the baseline&apos;s.</source>
        <translation>该用户在本方案下的%1减去基线的值。</translation>
    </message>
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
        <source>This is for whoever runs the survey: the next screen shows what is being compared.</source>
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
        <source>Your answers are not saved yet. Please call whoever runs the survey, and then submit again. %1</source>
        <translation>你的回答尚未保存。请联系问卷组织者，然后重新提交。%1</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SurveyView</name>
    <message>
        <source>One run</source>
        <translation>方案一</translation>
    </message>
    <message>
        <source>The other</source>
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
        <source>Merge other machines&apos; files…</source>
        <translation>合并其他电脑的文件…</translation>
    </message>
    <message>
        <source>The window then shows only the survey. A participant picks items, and judges two nameless lists whose sides are drawn at random. A random half sees reasons.</source>
        <translation>开始后窗口只显示问卷。参与者先挑选物品，再评价两个左右随机的匿名列表。随机一半的人会看到推荐理由。</translation>
    </message>
    <message>
        <source>Choice of the survey&apos;s runs</source>
        <translation>选择问卷的方案</translation>
    </message>
    <message>
        <source>Merge files of responses</source>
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
        <source>Responses go to a CSV file beside the study.</source>
        <translation>答卷保存在研究文件旁的 CSV 文件中。</translation>
    </message>
    <message>
        <source>Responses go to %1.</source>
        <translation>答卷保存到 %1。</translation>
    </message>
    <message>
        <source>The survey&apos;s tally</source>
        <translation>问卷统计</translation>
    </message>
    <message>
        <source>There are no responses yet. Start the survey, and hand the window to a participant.</source>
        <translation>还没有答卷。请开始问卷，再把窗口交给参与者。</translation>
    </message>
    <message>
        <source>What participants said</source>
        <translation>参与者的评价</translation>
    </message>
    <message>
        <source>This appears with the first response.</source>
        <translation>收到第一份答卷后在此显示。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SweepBar</name>
    <message>
        <source>Second parameter</source>
        <translation>第二参数</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>As in the literature. Settings that are chosen on them look better than they are.</source>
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
        <source>Search for the best settings under your requirements.</source>
        <translation>在你的约束下搜索最佳设置。</translation>
    </message>
    <message>
        <source>Choice of the rows to tune on</source>
        <translation>选择调参所用的数据</translation>
    </message>
    <message>
        <source>Choice of the second parameter</source>
        <translation>选择第二参数</translation>
    </message>
    <message>
        <source>Choice of curves or a heat map</source>
        <translation>选择曲线或热力图</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A part of the training set, so that the test set stays a fair check of what you choose. Values are mostly lower here than on Compare, since there is less to learn from and to hit.</source>
        <translation>训练集的一部分，这样测试集仍能公正地评估你的选择。可学习和可命中的交互更少，因此这里的数值通常低于“对比”页。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::SweepResults</name>
    <message>
        <source>%1 is not drawn: %2</source>
        <translation>未绘制 %1：%2</translation>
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
        <source>Items and your tags</source>
        <translation>物品及你的标签</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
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
        <source>Your tags</source>
        <translation>你的标签</translation>
    </message>
    <message>
        <source>Find by title, category or tag</source>
        <translation>按标题、类别或标签查找</translation>
    </message>
    <message>
        <source>Tags, with commas between them</source>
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
        <source>Takes the typed tags from the marked items.</source>
        <translation>从所选物品上移除输入的标签。</translation>
    </message>
    <message>
        <source>Mark items with Shift, Ctrl or Ctrl+A, and type their tags below</source>
        <translation>用 Shift、Ctrl 或 Ctrl+A 选中物品，再在下方输入标签</translation>
    </message>
    <message>
        <source>Tags given: %1. The study keeps them</source>
        <translation>已添加 %1 个标签，随研究保存</translation>
    </message>
    <message>
        <source>, with %1 for items that this data lacks</source>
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
        <source>Tagging</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Removal of tags</source>
        <translation>移除标签</translation>
    </message>
    <message>
        <source>Import tags: item and tag</source>
        <translation>导入标签：物品和标签</translation>
    </message>
    <message>
        <source>Import of tags</source>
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
        <source>List length</source>
        <translation>列表长度</translation>
    </message>
    <message>
        <source>%1. It holds for every page and every run.</source>
        <translation>%1。适用于所有页面和所有方案。</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>Another length…</source>
        <translation>其他长度…</translation>
    </message>
    <message>
        <source>Items on each list:</source>
        <translation>每个列表的物品数：</translation>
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
        <source>level with baseline</source>
        <translation>与基线持平</translation>
    </message>
    <message>
        <source>%1% on baseline</source>
        <translation>较基线 %1%</translation>
    </message>
    <message>
        <source>
An estimate is from a sample of users, with its 95% interval.</source>
        <translation>
估计值来自用户抽样，附 95% 置信区间。</translation>
    </message>
    <message>
        <source>waits for all users</source>
        <translation>等待全部用户</translation>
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
        <source>Choice of a chart&apos;s metric</source>
        <translation>选择图表的指标</translation>
    </message>
    <message>
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>
The baseline, %1, has %2.</source>
        <translation>
基线 %1 的值为 %2。</translation>
    </message>
</context>
<context>
    <name>recscope::ui::UserView</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Add item…</source>
        <translation>添加物品…</translation>
    </message>
    <message>
        <source>This user has no training rows. Add an item to see what they would get.</source>
        <translation>该用户在训练集中没有记录。添加一个物品，看看会得到什么推荐。</translation>
    </message>
    <message>
        <source>Add an item to the history</source>
        <translation>向历史中添加物品</translation>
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
        <source>This user has every item that could be recommended.</source>
        <translation>该用户已交互过所有可推荐的物品。</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>无其他方案</translation>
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
        <source>All parts</source>
        <translation>全部分项</translation>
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
        <source>Recommended by %1, in the first fold</source>
        <translation>由 %1 推荐（第一折）</translation>
    </message>
    <message>
        <source>Recommended by %1</source>
        <translation>由 %1 推荐</translation>
    </message>
    <message>
        <source>Beside: %1</source>
        <translation>并排：%1</translation>
    </message>
    <message>
        <source>Show beside…</source>
        <translation>并排显示…</translation>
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
        <source>Add an item file…</source>
        <translation>添加物品文件…</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why not %1</source>
        <translation>为何没有 %1</translation>
    </message>
    <message>
        <source>Rank %1 in the model&apos;s order, with a score of %2</source>
        <translation>在模型排序中列第 %1，得分 %2</translation>
    </message>
    <message>
        <source>Rank %1, by popularity alone: it has no score</source>
        <translation>列第 %1，仅按流行度：它没有得分</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>为何推荐 %1</translation>
    </message>
    <message>
        <source>It has no score</source>
        <translation>它没有得分</translation>
    </message>
    <message>
        <source>The parts add up to the score, %1</source>
        <translation>各分项之和即得分 %1</translation>
    </message>
    <message>
        <source>Largest parts</source>
        <translation>主要分项</translation>
    </message>
</context>
</TS>
