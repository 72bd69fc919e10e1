id: general-2
language: en
about: "General chats by different people about databases, the shell and networking. Nothing in them is worth remembering."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-04T09:44"
  topics: [g2-sql-homework]
  turns:
  - |
    Consider the following schema for a chain of cinemas.

    Cinema(cinema_id, name, town)
    Film(film_id, title, certificate, minutes)
    Showing(showing_id, cinema_id, film_id, starts_at, price)
    Customer(customer_id, full_name, joined_on)
    Ticket(ticket_id, showing_id, customer_id, seat)

    The owner, Mrs Adeyemi-Clarke, says: "I opened my first cinema in 1998 and I now have seven. I never show a film longer than three hours, and we are always closed on Christmas Day. My accountant visits on the first Monday of the month and I need better figures for her."

    Write SQL queries to answer the following.
    (a) List the titles of films that have never been shown. [3 marks]
    (b) For each town give the total ticket revenue, highest first. [4 marks]
    (c) Find the customers who have bought more than ten tickets. [3 marks]
  - |
    **(a) Films that have never been shown**

    ```sql
    SELECT f.title
    FROM Film f
    WHERE NOT EXISTS (
      SELECT 1 FROM Showing s WHERE s.film_id = f.film_id
    );
    ```

    **(b) Revenue by town**

    ```sql
    SELECT c.town, SUM(s.price) AS revenue
    FROM Cinema c
    JOIN Showing s ON s.cinema_id = c.cinema_id
    JOIN Ticket t ON t.showing_id = s.showing_id
    GROUP BY c.town
    ORDER BY revenue DESC;
    ```

    Joining to `Ticket` repeats each showing once for every ticket sold, so summing the price gives the revenue.

    **(c) Customers with more than ten tickets**

    ```sql
    SELECT cu.full_name, COUNT(*) AS tickets
    FROM Customer cu
    JOIN Ticket t ON t.customer_id = cu.customer_id
    GROUP BY cu.customer_id, cu.full_name
    HAVING COUNT(*) > 10;
    ```

    Group by the identifier as well as the name, or two customers with the same name will be counted as one.
  - do a with a join instead
  - |
    ```sql
    SELECT f.title
    FROM Film f
    LEFT JOIN Showing s ON s.film_id = f.film_id
    WHERE s.showing_id IS NULL;
    ```

    The left join keeps every film. Those without a showing get nulls in the columns from `Showing`, and the filter keeps only those rows.
  - why cant i use where for the count
  - |
    Because `WHERE` runs before the groups exist. Although you write `SELECT` first, a query is logically processed in this order:

    1. `FROM` and `JOIN` build the combined rows.
    2. `WHERE` discards individual rows.
    3. `GROUP BY` gathers the remaining rows into groups.
    4. `HAVING` discards whole groups.
    5. `SELECT` works out the output columns.
    6. `ORDER BY` sorts the result.

    At step 2 the database is looking at one ticket at a time, so there is nothing to count yet. You can use both in the same query: `WHERE` to keep only this year's tickets, for example, and `HAVING` to keep the customers who have more than ten of them.

    The same ordering explains why you can sort by an alias such as `revenue` but cannot filter on it in `WHERE`.
  - there is a part d I forgot. for each cinema show the single film that sold the most tickets, if there is a tie show both. it says we may use window functions but we only had one lecture on it
  - |
    First count the tickets for each cinema and film, then rank the films within each cinema:

    ```sql
    WITH sales AS (
      SELECT s.cinema_id, s.film_id, COUNT(*) AS sold
      FROM Showing s
      JOIN Ticket t ON t.showing_id = s.showing_id
      GROUP BY s.cinema_id, s.film_id
    ),
    ranked AS (
      SELECT sales.*,
             RANK() OVER (PARTITION BY cinema_id ORDER BY sold DESC) AS place
      FROM sales
    )
    SELECT c.name, f.title, r.sold
    FROM ranked r
    JOIN Cinema c ON c.cinema_id = r.cinema_id
    JOIN Film f ON f.film_id = r.film_id
    WHERE r.place = 1;
    ```

    `PARTITION BY` restarts the ranking for each cinema. `RANK()` gives tied films the same number, which is what the question asks for, whereas `ROW_NUMBER()` would pick one of them arbitrarily.
  - is it pronounced sequel or s q l
  - Both are widely used and nobody will misunderstand you. The language was originally called SEQUEL, and the name was later shortened for trademark reasons.
- at: "2026-09-13T17:26"
  topics: [g2-bash-rename]
  turns:
  - I have a folder with around 600 scans named like "Scan 12 (copy).JPG" and I want them all lowercase with underscores and no brackets. bash. show me what it would do first before it changes anything
  - |
    This script prints the planned changes without touching any files:

    ```bash
    #!/usr/bin/env bash
    shopt -s nullglob nocaseglob

    for file in *.jpg; do
      new=$(printf '%s' "$file" | tr 'A-Z ' 'a-z_' | tr -d '()')
      [ "$file" = "$new" ] && continue
      echo mv -n -- "$file" "$new"
    done
    ```

    How it works:

    1. `nocaseglob` makes the pattern match both `.jpg` and `.JPG`.
    2. The first `tr` lowers the letters and turns spaces into underscores.
    3. The second `tr` deletes the brackets.
    4. `mv -n` refuses to overwrite a file if two names end up the same.

    Run it from inside the folder and read the output. When you are happy with it, remove the word `echo` and run it again. It is wise to keep a copy of the folder until you have checked the result.
  - permission denied
  - |
    The script probably is not marked as executable yet. Either run `chmod +x rename.sh` and then `./rename.sh`, or start it with `bash rename.sh`. If the message comes from `mv` instead, you do not have write access to the folder, and `ls -ld .` will show who owns it.
  - "now it says /usr/bin/env: 'bash\\r': No such file or directory"
  - |
    The file was saved with Windows line endings. Each line ends in an invisible carriage return, so the system is looking for a program whose name is "bash" plus that character.

    Convert it with:

    ```bash
    sed -i 's/\r$//' rename.sh
    ```

    Most editors also show `CRLF` in the status bar and let you switch it to `LF`.
  - worked. what do the numbers in chmod 755 mean, i see people typing them in every tutorial and nobody ever says where they come from
  - |
    Each digit is a sum of three permissions:

    - read is **4**
    - write is **2**
    - execute is **1**

    The three digits apply to the owner, the group and everybody else, in that order. So 755 gives the owner 4 + 2 + 1, and gives the others 4 + 1, which is read and execute.

    | Mode | Letters | Typical use |
    |---|---|---|
    | 644 | rw-r--r-- | Ordinary files |
    | 755 | rwxr-xr-x | Scripts and directories |
    | 600 | rw------- | Private files |
    | 700 | rwx------ | Private directories |

    On a directory, "execute" means permission to enter it. You will sometimes see 777 suggested as a cure for permission errors. It lets every account on the machine change the file, so it is better to find out which user really needs access.
  - powershell version of the rename
  - |
    ```powershell
    Get-ChildItem -File -Filter *.jpg | ForEach-Object {
        $new = $_.Name.ToLower() -replace ' ', '_' -replace '[()]', ''
        if ($new -cne $_.Name) {
            Rename-Item -LiteralPath $_.FullName -NewName $new -WhatIf
        }
    }
    ```

    `-WhatIf` gives you the preview, so remove it to rename for real. The comparison uses `-cne` because the ordinary `-ne` ignores case and would skip files that differ only in capital letters.
- at: "2026-09-24T20:08"
  topics: [g2-subnet-exam]
  turns:
  - |
    answers only

    11. A host has the address 192.168.40.77/27. What is its network address?
    A. 192.168.40.0   B. 192.168.40.32   C. 192.168.40.64   D. 192.168.40.96

    12. You are the administrator of a dental practice. Your office has 52 devices and your manager has told you to waste as few addresses as possible. Which prefix do you use?
    A. /25   B. /26   C. /27   D. /24

    13. Which protocol finds the MAC address that belongs to a known IPv4 address?
    A. DNS   B. DHCP   C. ARP   D. ICMP

    14. A user reports: "I moved desks yesterday. I can open websites by typing the number, but never by typing the name." What is the most likely cause?
    A. Faulty cable   B. Wrong DNS server   C. Wrong gateway   D. Duplex mismatch

    15. At which OSI layer does a router mainly operate?
    A. 1   B. 2   C. 3   D. 4

    16. Which of the following is NOT a private address?
    A. 10.200.1.1   B. 172.20.5.9   C. 172.33.0.4   D. 192.168.255.1
  - |
    11. C
    12. B
    13. C
    14. B
    15. C
    16. C
  - explain 11 i always get these wrong
  - |
    The quickest way is the block size method.

    1. **Count the host bits.** An IPv4 address has 32 bits, so a /27 leaves 5 for hosts.
    2. **Find the block size.** Two to the power of 5 is 32, so the subnets go up in steps of 32.
    3. **List the starting points.** They are 0, 32, 64, 96, 128 and so on.
    4. **See where the address falls.** 77 is at least 64 and less than 96, so the network is 192.168.40.64.

    From there you can read off everything else:

    - The broadcast address is one below the next block, which is .95.
    - The usable hosts run from .65 to .94.
    - There are 32 - 2 = 30 of them.

    It helps to memorise the common sizes: /25 is 128, /26 is 64, /27 is 32, /28 is 16, /29 is 8 and /30 is 4. Each extra bit in the prefix halves the block.
  - quiz me
  - What are the network address, the broadcast address and the number of usable hosts for **10.1.1.150/28**?
  - 144, 160, 14
  - |
    Two out of three. The network is 10.1.1.144 and there are 14 usable hosts. However, 160 is the start of the next block, so the broadcast address is one less: 10.1.1.159.
  - ok different thing. I need to write a paragraph comparing tcp and udp with a real life example for each, about 120 words, and it should not mention postcards because the teacher already used that one
  - |
    TCP and UDP both carry data between applications, but they make different promises. TCP sets up a connection, numbers everything it sends and repeats whatever goes missing, so the data arrives complete and in order. It is like dictating a bank account number over the phone, where the listener confirms each group of digits before you continue. That makes it suitable for web pages, email and file transfers. UDP simply sends each message without checking whether it arrived. It resembles a commentator at a race, who keeps talking even if you miss a word, because stopping to repeat it would leave everyone behind. Video calls and online games often use UDP, since for them late information is hardly better than none at all.
  - mnemonic for osi layers, a new one
  - |
    From layer 1 upwards: **P**enguins **D**on't **N**eed **T**o **S**hare **P**ickled **A**nchovies.

    That gives Physical, Data link, Network, Transport, Session, Presentation and Application.
- at: "2026-10-02T12:30"
  topics: [g2-slow-query]
  turns:
  - |
    found this in a forum post and nobody answered, what would be the fix

    "We run Postgres 15 on a box with 16 GB of memory. Our events table has about 38 million rows and we keep two years of history. I have been at the company three months and our only DBA left in June. This query backs the activity page and takes nine seconds.

    SELECT id, kind, created_at FROM events WHERE account_id = 4417 AND date(created_at) >= '2026-09-01' ORDER BY created_at DESC LIMIT 50;

    Limit  (cost=912044.10..912049.93 rows=50 width=28) (actual time=8911.402..8914.870 rows=50 loops=1)
      ->  Gather Merge  (actual time=8911.400..8914.861 rows=50 loops=1)
            Workers Planned: 2
            ->  Sort  (actual time=8902.115..8902.119 rows=41 loops=3)
                  Sort Key: created_at DESC
                  ->  Parallel Seq Scan on events  (actual time=14.220..8900.731 rows=612 loops=3)
                        Filter: ((account_id = 4417) AND (date(created_at) >= '2026-09-01'::date))
                        Rows Removed by Filter: 12666054
    Execution Time: 8915.006 ms

    We already have an index on created_at. My boss wants to move everything to MongoDB."
  - |
    The plan shows a sequential scan: the database reads all 38 million rows to find about 1,800. Two changes should fix it.

    **1. Add an index that matches the query.**

    ```sql
    CREATE INDEX CONCURRENTLY events_account_created_idx
    ON events (account_id, created_at DESC);
    ```

    The equality column goes first, followed by the column used for the range and the sort. `CONCURRENTLY` lets writes continue while it is built.

    **2. Stop wrapping the column in a function.**

    ```sql
    SELECT id, kind, created_at
    FROM events
    WHERE account_id = 4417
      AND created_at >= '2026-09-01'
    ORDER BY created_at DESC
    LIMIT 50;
    ```

    An ordinary index on `created_at` cannot serve a condition on `date(created_at)`.

    With both in place, the database jumps to that account's newest entry and reads fifty rows in order, which should take milliseconds. Moving to MongoDB would not help by itself, as it would need the same compound index.
  - so why not index every column
  - |
    Because every index has a running cost:

    1. **Slower writes.** Each insert must add an entry to every index, and many updates must too.
    2. **Disk space.** On a heavily indexed table, the indexes can be larger than the data.
    3. **Memory.** Indexes compete with the table for room in the cache.
    4. **Maintenance.** Vacuuming and restoring from a dump both take longer.
    5. **Little benefit.** An index on a column with two common values is rarely used, and separate indexes on two columns are not as good as one that combines them.

    A sound approach is to start from the queries. Find the ones that take the most total time, index for those, and look in `pg_stat_user_indexes` now and then for indexes that are never scanned.
  - when WOULD mongo be the right choice tho. I feel like everybody online just says use postgres for everything and I want to hear the other side argued properly
  - |
    There is a fair case for it in several situations:

    1. **The data is naturally a document.** If you nearly always read and write a whole nested object, such as a form submission or a product with its variants, storing it in one piece is simple and fast.
    2. **The shape varies a lot.** A catalogue where shoes, televisions and books have different attributes fits without dozens of sparse columns.
    3. **You expect to shard.** Spreading writes across machines is built in, whereas Postgres needs an extension or application logic.
    4. **You want failover out of the box.** Replica sets elect a new primary by themselves.
    5. **The team knows it well.** Familiarity prevents more outages than most features do.

    The case weakens when the data is highly connected, when you need ad hoc reports across many entities, or when constraints between records matter. Postgres also has `jsonb`, which covers the second point for many applications.
  - what does acid stand for
  - |
    - **Atomicity:** a transaction happens completely or not at all.
    - **Consistency:** it leaves the data obeying all the declared rules.
    - **Isolation:** concurrent transactions do not see each other's unfinished work.
    - **Durability:** once committed, it survives a crash.
- at: "2026-10-11T15:51"
  topics: [g2-git-mess]
  turns:
  - help i committed to main instead of my branch, 3 commits, havent pushed. its a group assignment and i dont want to wreck it for the others
  - |
    Since you have not pushed, nobody else is affected, and this is easy to fix.

    1. Check that you have no uncommitted work:

       ```bash
       git status
       ```

       If you do, put it aside with `git stash -u`.

    2. Create a branch where you are now, so that it holds the three commits:

       ```bash
       git branch my-work
       ```

    3. Move `main` back by three commits:

       ```bash
       git reset --keep HEAD~3
       ```

    4. Switch to the new branch:

       ```bash
       git switch my-work
       ```

    Run `git log --oneline --graph --all` to confirm that your commits sit on `my-work` and that `main` is where it was before. If you stashed anything, bring it back with `git stash pop`.

    If the commits belong on a branch that already exists, switch to it afterwards and merge `my-work` into it.
  - |
    did that and merged and now
    Auto-merging src/menu.html
    CONFLICT (content): Merge conflict in src/menu.html
    Automatic merge failed; fix conflicts and then commit the result.
    and the file has all these arrows in it
  - |
    Those are conflict markers. Both branches changed the same lines, and Git is asking you to choose.

    The part between the row of less-than signs and the row of equals signs is the version from the branch you are on. The part from the equals signs to the greater-than signs comes from the branch you are merging.

    To resolve it:

    1. Edit the section so that it reads the way it should. You can keep one side, the other or a mixture.
    2. Delete all three marker lines.
    3. Search the file for further markers, since there may be more than one conflict.
    4. Open the page to check that it still works.
    5. Run `git add src/menu.html` and then `git commit`.

    If you would rather back out and talk to your teammate first, `git merge --abort` returns everything to how it was before the merge.
  - now im stuck in some editor and cant type
  - That is most likely Vim. Press Esc, type `:wq` and press Enter. This accepts the default merge message and completes the commit.
  - why would anyone use that
  - |
    Mostly because it is very quick once the keys become habit. Its commands combine like a small language: `d` is delete and `w` is word, so `dw` deletes a word, and `ci"` changes whatever is inside quotation marks. It is also installed on nearly every server. You do not have to use it, though. `git config --global core.editor nano` gives you a friendlier editor.
  - write a haiku about merge conflicts
  - |
    Two hands, the same line.
    Arrows bloom across the page.
    Nobody had pulled.
  - another but angrier
  - |
    Who reformatted
    all nine hundred lines of this?
    Git blame says: myself.
- at: "2026-10-20T08:19"
  topics: [g2-outage-meeting]
  turns:
  - |
    this is a sample recording from an incident management course. make minutes with action items

    okay is everyone here i think we're missing dagny no she's on she's muted right so saturday the booking site was down from ten past six till about eight forty ruben do you want to go yeah so i was on call and i was at my sister's wedding which is its own issue and the alert went to email not to my phone so i didn't see it for an hour and when i got on the database disk was at a hundred percent and it's because the old replica we switched off in august still had a replication slot so it had been keeping every log file since then so i dropped the slot and it came back in about ten minutes okay so why didn't we get a warning at eighty percent we did it goes to a channel nobody reads i muted it months ago honestly because it's so noisy right so we've decided that disk alerts page from now on dagny can you take that yes by wednesday and can someone write down how to retire a replica i'll do it i'm off next week though so the week after fine and i want a second person on call at weekends i'll raise it with finance did we lose any data no no data lost about three hundred failed bookings support has the list okay and when did we last test a restore um good question let's put that down too
  - |
    **Incident review: booking site outage**

    **What happened**

    The site was unavailable on Saturday from about 6:10 to 8:40. No data was lost, but roughly 300 bookings failed.

    **Cause**

    A replica retired in August still had a replication slot. The database therefore kept all of its log files until the disk filled. Service returned about ten minutes after the slot was dropped.

    **Contributing factors**

    - The outage alert went to email and was not seen for an hour.
    - The earlier disk warning went to a noisy channel that nobody reads.
    - Only one person was on call.

    **Actions**

    | Action | Owner | Due |
    |---|---|---|
    | Make disk alerts page the person on call | Dagny | Wednesday |
    | Document how to retire a replica | Unclear | Week after next |
    | Ask finance about a second weekend responder | Chair | Not set |
    | Test a restore | Not assigned | Not set |
  - take out the wedding and names
  - |
    The wedding is not mentioned in the minutes. The only name is in the first action, which can read: "Make disk alerts page the person on call. Owner: monitoring lead. Due: Wednesday."
  - The next exercise says do a five whys on it and then say what is wrong with five whys as a method. I dont get how it can be both the thing we are supposed to use and also wrong
  - |
    It is a useful tool with known limits, and the exercise wants you to see both.

    **The five whys**

    1. Why was the site down? The database could not write.
    2. Why? Its disk was full.
    3. Why? It was keeping logs for a replica that no longer existed.
    4. Why? The slot was not removed when the replica was retired.
    5. Why? There was no written procedure for retiring one.

    **What the method misses**

    - **It follows a single chain.** This one never reaches the ignored warning or the email alert, yet those explain why the outage happened unannounced and lasted so long.
    - **It depends on who asks.** Another person could start from the slow response and arrive at staffing.
    - **Five is arbitrary.** People tend to stop at the first answer that is convenient to fix.

    A good conclusion is that it helps to start a discussion, but failures usually have several contributing causes.
  - command to see whats filling a disk
  - |
    Start with `df -h` to find the full file system, then look inside it:

    ```bash
    sudo du -xh --max-depth=1 /var | sort -h
    ```

    The largest directories appear last. Repeat on the biggest one until you find the culprit. If the totals do not add up, `sudo lsof +L1` lists deleted files that a process is still holding open.
- at: "2026-10-31T22:14"
  topics: [g2-router-review]
  turns:
  - |
    does this review sound legit or is the guy doing something wrong

    Two stars. Not what was promised.
    I bought the Veltrona Mesh 3-pack in March after we moved into a stone farmhouse. I work from home as a translator and my wife teaches piano online, so we need a stable connection. We pay for 500 megabits. Next to the first unit I get 480, lovely. In my office, which is above the barn, I get 22 on a good day. I put the second unit right on my desk so the signal shows full bars, and it makes NO difference. The third is in the cupboard with the boiler. My son's console complains about something called double NAT and he reminds me of this daily. I plugged the whole thing into the box from the phone company exactly like the picture and left that one switched on too. I have restarted it every morning for six months. Support told me to restart it. I have been using computers since 1984 and I have never been so disappointed in a product. The app also wants my date of birth, why? One extra star because the units look nice and the cat sleeps on one.
  - |
    It reads as genuine, but most of the trouble comes from the setup.

    1. **The second unit is in the dead zone.** Full bars only show the link between the laptop and that unit. The unit itself still has a weak link back to the first one. It should sit part of the way between them.
    2. **Stone walls block Wi-Fi.** Any wireless mesh would struggle to reach a separate barn. An Ethernet cable between the units is the dependable fix.
    3. **A boiler cupboard is a poor spot.** Metal and water both weaken the signal.
    4. **There are two routers in a row.** That causes the double NAT warning. Either the provider's box should be in bridge mode, or the mesh should be in access point mode.

    The complaints about support and about the app asking for a birth date seem fair. Getting 480 beside the main unit suggests that the hardware is working as it should.
  - whats nat
  - |
    NAT stands for network address translation. It lets all the devices in a home share one public internet address.

    Think of an office with a single phone number and a receptionist:

    1. Someone at a desk makes an outside call.
    2. The receptionist notes who made it and puts it through using the main number.
    3. When the reply comes, the receptionist checks the note and connects it to the right desk.

    Your router is the receptionist, and the desks are private addresses such as 192.168.1.20.

    This works well for connections that start on the inside. It is awkward for those that start outside, such as another player joining a game, because there is no note saying who the call is for. Double NAT means there are two receptionists in a row, and both have to be told where to send it.
  - 2.4 or 5ghz
  - Use 5 GHz for speed when you are within a room or two of the router, and 2.4 GHz for distance, thick walls and simple smart devices. Most modern routers choose for you if both bands share a name.
  - pretend you are the company and reply to him. be nice, dont blame him, and dont offer a refund because the pretend company is stingy
  - |
    Thank you for such a detailed review, and we are sorry that our earlier advice went no further than a restart.

    Stone buildings are a challenge for any wireless signal, but a few changes may help a great deal. Please try moving the office unit to a window that faces the house, and bring the third out of the cupboard into the open. If a network cable can be run to the barn, you should see close to full speed there. For your son's console, choose Access Point Mode in the app, which should clear the warning.

    We would be glad to look at a sketch of your floor plan and suggest positions. We have also passed your question about the date of birth to our app team.

    Our regards to the cat.
  - does wifi stand for anything
  - No. It was coined by a branding agency as a catchier name for the IEEE 802.11 standards. "Wireless fidelity" appeared in an early slogan, which is why many people assume it is an abbreviation.
- at: "2026-11-09T10:02"
  topics: [g2-normal-forms]
  turns:
  - |
    normalize to 3NF step by step

    LoanNo | MemberNo | MemberName      | MemberPhone | Tools                   | BranchCode | BranchAddress   | DueDate
    5001   | M12      | Ines Kovalenko  | 555-0141    | T3 Drill, T9 Ladder     | N          | 4 Tanner Row    | 2026-11-12
    5002   | M40      | Paul Achterberg | 555-0177    | T5 Sander               | S          | 88 Quay Street  | 2026-11-13
    5003   | M12      | Ines Kovalenko  | 555-0141    | T7 Jigsaw               | S          | 88 Quay Street  | 2026-11-20
    5004   | M08      | Wen Oduya       | 555-0102    | T3 Drill, T5 Sander     | N          | 4 Tanner Row    | 2026-11-21
    5005   | M40      | Paul Achterberg | 555-0178    | T9 Ladder               | N          | 4 Tanner Row    | 2026-11-27

    Assumptions: we are a community tool library. Each member has one phone number. A loan is always made at one branch and all tools on it are due the same day.
  - |
    **First normal form: one value in each cell**

    The Tools column holds lists, so give each tool its own row and separate the number from the name. The key becomes (LoanNo, ToolNo).

    **Second normal form: no dependence on part of the key**

    ToolName depends only on ToolNo, while the member, branch and due date depend only on LoanNo. Split them out:

    - Tool(**ToolNo**, ToolName)
    - Loan(**LoanNo**, MemberNo, MemberName, MemberPhone, BranchCode, BranchAddress, DueDate)
    - LoanTool(**LoanNo**, **ToolNo**)

    **Third normal form: no dependence through another column**

    MemberNo determines the name and phone, and BranchCode determines the address. The final tables are:

    - Member(**MemberNo**, MemberName, MemberPhone)
    - Branch(**BranchCode**, BranchAddress)
    - Tool(**ToolNo**, ToolName)
    - Loan(**LoanNo**, MemberNo, BranchCode, DueDate)
    - LoanTool(**LoanNo**, **ToolNo**)

    Notice that M40 has two different phone numbers in the original. That is an update anomaly, and the new design makes it impossible.
  - create tables mysql
  - |
    ```sql
    CREATE TABLE member (
      member_no VARCHAR(8) PRIMARY KEY,
      name VARCHAR(100) NOT NULL,
      phone VARCHAR(20)
    );

    CREATE TABLE branch (
      branch_code CHAR(1) PRIMARY KEY,
      address VARCHAR(200) NOT NULL
    );

    CREATE TABLE tool (
      tool_no VARCHAR(8) PRIMARY KEY,
      name VARCHAR(100) NOT NULL
    );

    CREATE TABLE loan (
      loan_no INT PRIMARY KEY,
      member_no VARCHAR(8) NOT NULL,
      branch_code CHAR(1) NOT NULL,
      due_date DATE NOT NULL,
      FOREIGN KEY (member_no) REFERENCES member (member_no),
      FOREIGN KEY (branch_code) REFERENCES branch (branch_code)
    );

    CREATE TABLE loan_tool (
      loan_no INT,
      tool_no VARCHAR(8),
      PRIMARY KEY (loan_no, tool_no),
      FOREIGN KEY (loan_no) REFERENCES loan (loan_no),
      FOREIGN KEY (tool_no) REFERENCES tool (tool_no)
    );
    ```

    Run them in this order, since a table must exist before another can refer to it.
  - "when i insert it give ERROR 1452 (23000): Cannot add or update a child row: a foreign key constraint fails. i am only insert the loan 5001 same like in table, nothing else is in database yet"
  - |
    That is the cause. Loan 5001 refers to member M12 and branch N, and neither exists yet. Insert the parent rows first:

    ```sql
    INSERT INTO member VALUES ('M12', 'Ines Kovalenko', '555-0141');
    INSERT INTO branch VALUES ('N', '4 Tanner Row');
    INSERT INTO loan VALUES (5001, 'M12', 'N', '2026-11-12');
    ```

    The same applies to `loan_tool`, which needs both the loan and the tool to be there. When deleting, work in the opposite order.
  - why phone is not int
  - A phone number is a label rather than a quantity. An integer would lose leading zeros, could not hold a plus sign or hyphens, and might overflow. If you would never do arithmetic on it, store it as text.
- at: "2026-11-18T18:37"
  topics: [g2-nginx-cron]
  turns:
  - |
    502 bad gateway, practice vm from a course

    server {
        listen 80;
        server_name notes.example.com;
        # our app always runs behind the proxy, never expose it directly
        location / {
            proxy_pass http://127.0.0.1:8000;
            proxy_set_header Host $host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }
    }

    error.log
    2026/11/18 18:20:11 [error] 912#912: *4 connect() failed (111: Connection refused) while connecting to upstream, client: 192.0.2.15, server: notes.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8000/"

    ss -ltnp
    State   Recv-Q  Send-Q  Local Address:Port  Process
    LISTEN  0       511     0.0.0.0:80          users:(("nginx",pid=911,fd=6))
    LISTEN  0       128     0.0.0.0:22          users:(("sshd",pid=640,fd=3))
    LISTEN  0       2048    127.0.0.1:8080      users:(("gunicorn",pid=1402,fd=5))
  - |
    The ports do not match. Nginx is forwarding to **8000**, but the last line of the `ss` output shows Gunicorn listening on **8080**.

    1. Change the line in the configuration:

       ```nginx
       proxy_pass http://127.0.0.1:8080;
       ```

    2. Check the syntax and reload:

       ```bash
       sudo nginx -t && sudo systemctl reload nginx
       ```

    3. Refresh the page.

    For future reference, the wording in the error log tells you where to look:

    - **Connection refused** means that nothing is listening at that address.
    - **Upstream timed out** means that the application is there but too slow.
    - **Prematurely closed connection** usually means that it crashed during the request.

    You gathered exactly the right three pieces of evidence.
  - omg. ok next task is a cron that tars the notes folder every weekday at 2:30 in the morning with the date in the filename. mine runs fine when I paste it in the terminal but from cron nothing appears
  - |
    The usual culprit is the percent sign. In a crontab, an unescaped `%` ends the command, so `date +%F` is cut off halfway. Escape it:

    ```
    30 2 * * 1-5 /usr/bin/tar -czf /var/backups/notes-$(date +\%F).tar.gz -C /srv notes >> /tmp/notes-backup.log 2>&1
    ```

    If it still produces nothing, check the following:

    1. **Permissions.** The owner of the crontab must be able to write to the destination.
    2. **Paths.** Cron starts with a minimal environment, so use absolute paths.
    3. **The clock.** Servers are often set to UTC, and a virtual machine that is switched off at night will not run the job at all.
    4. **The log.** The redirection at the end captures any error message.

    While testing, set the schedule to `* * * * *` so that you only have to wait a minute.
  - what is 2>&1
  - |
    Every program has two output streams: number 1 for normal output and number 2 for errors. `2>&1` means "send stream 2 wherever stream 1 is going right now". Order matters, so put it after the file redirection if you want both to end up in the file.
  - count the top ips in access.log, one liner
  - |
    ```bash
    awk '{print $1}' access.log | sort | uniq -c | sort -rn | head
    ```

    This takes the first field of each line, brings identical addresses together, counts them and shows the ten most frequent. The first `sort` is needed because `uniq` only merges neighbouring lines.
- at: "2026-11-26T13:09"
  topics: [g2-dba-advert]
  turns:
  - |
    translate this job ad into normal english

    Database Reliability Engineer, Quillfeather Logistics (hybrid, three days a week in our Leicester office)

    We are a fast-paced, high-ownership team and we think of ourselves as a family. We move two million parcels a week and we never ship on Fridays. You will own our data estate end to end, including SQL Server 2014, PostgreSQL, Redis and a small number of business-critical Access databases. You will wear many hats and be comfortable with ambiguity.

    You have five or more years of experience with high availability, backup and recovery, and query tuning. You have defined RPO and RTO with senior stakeholders. You automate everything with Terraform and Ansible. You will lead our cloud migration, which is due to complete in March, and take part in a one-in-two on-call rota.

    We offer a competitive salary, 25 days of holiday, free fruit on Tuesdays and a table tennis table. Our founder still interviews every hire personally. No agencies, please.
  - |
    In plain terms, they want one experienced person to look after all of their databases and move them to the cloud quickly.

    1. **"Own our data estate end to end"**: you may be the only database specialist.
    2. **"SQL Server 2014"**: some systems are old and past their normal support period.
    3. **"Business-critical Access databases"**: important work depends on desktop files that are probably undocumented.
    4. **"Wear many hats"**: expect tasks outside the job title.
    5. **"Comfortable with ambiguity"**: priorities may be unclear or change often.
    6. **"Due to complete in March"**: the deadline was set before the person leading the work was hired.
    7. **"One-in-two on-call"**: you would be reachable out of hours half of the time.
    8. **"Competitive salary"**: they have not said what it pays.

    It could be valuable experience, but an applicant should ask how often the on-call phone rings and whether that time is paid.
  - rpo rto?
  - |
    **RPO**, the recovery point objective, is how much recent data you can afford to lose. With one backup each night, you could lose up to 24 hours.

    **RTO**, the recovery time objective, is how long you can afford to be down while you restore.

    The first decides how often you copy the data, and the second decides how ready your spare system has to be.
  - and why would they have redis as well as two other databases, isnt that just a third database doing the same job? genuinely asking, I only know a bit of sql
  - |
    Redis does a different job. It keeps data in memory and looks it up by key, which makes it extremely fast but a poor fit for complicated queries. It usually sits beside a relational database rather than replacing it.

    A parcel company might use it for:

    1. **Caching.** Customers refresh the tracking page constantly, so the latest status can be kept for a minute instead of being queried every time.
    2. **Sessions.** It remembers who is signed in, and entries expire by themselves.
    3. **Rate limits.** Counters track how many requests each client has made.
    4. **Queues.** Jobs such as sending delivery texts wait there for a worker.

    Having both SQL Server and PostgreSQL is the real overlap. That normally happens for historical reasons, such as a purchased product that requires one while the in-house developers chose the other.
  - k makes sense
  - Glad it helped. If you already know some SQL, indexes and transactions are good topics to look at next.
prompts:
- {kind: silent, text: "UNION vs UNION ALL"}
- {kind: silent, text: "write a sql query to find the second highest salary in each department"}
- {kind: silent, text: "bash loop over the lines of a file that has spaces in it"}
- {kind: silent, text: "what does the sticky bit do on a directory"}
- {kind: silent, text: "how many hosts fit in a /22"}
- {kind: silent, text: "Describe the TCP three-way handshake for a beginner."}
- {kind: silent, text: "how does a b-tree index work"}
- {kind: silent, text: "mongodb aggregate example with group and sort"}
- {kind: silent, text: "git rebase or merge, whats the actual difference"}
- {kind: silent, text: "how to search and replace in vim"}
- {kind: silent, text: "give me a blank template for a blameless postmortem"}
- {kind: silent, text: "is wifi 6 backwards compatible with older devices"}
- {kind: silent, text: "what is BCNF and how it is different from 3NF"}
- {kind: silent, text: "mysql char vs varchar"}
- {kind: silent, text: "nginx rule that redirects http to https"}
- {kind: silent, text: "cron expression for every 15 minutes"}
- {kind: silent, text: "what are redis sorted sets good for"}
- {kind: silent, text: "Explain DNS record types: A, CNAME, MX and TXT"}
- {kind: silent, text: "powershell list files bigger than 100mb"}
- {kind: silent, text: "I have a table with duplicate rows and no primary key, what is the standard way to dedupe"}
- {kind: silent, text: "who painted the night watch"}
- {kind: silent, text: "how do bees decide where to swarm to"}
- {kind: silent, text: "Tell me a riddle that isn't the one about the piano"}
- {kind: silent, text: "350 fahrenheit in celsius"}
- {kind: silent, text: "random thought but why is the sea salty when rivers aren't"}
- {kind: silent, text: "affect or effect"}
- {kind: silent, text: "Write a four-line poem about fog."}
- {kind: silent, text: "what ended the bronze age"}
- {kind: silent, text: "how is a violin different from a viola"}
- {kind: silent, text: "explain leg before wicket"}
- {kind: silent, text: "evening all"}
- {kind: silent, text: "brill, thank you"}
- {kind: silent, text: "still wrong"}
- {kind: silent, text: "salut, ça va ?"}
- {kind: silent, text: "yep fine by me"}
- {kind: silent, text: "hmmmm"}
- {kind: silent, text: "спасибо большое"}
- {kind: silent, text: "why are you so slow today"}
- {kind: silent, text: "one sec"}
- {kind: silent, text: "oi, tudo bem"}
